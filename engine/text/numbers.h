#pragma once

#include "text/message.h"

namespace srps {

/// "sixty-four". Above ninety-nine, in figures.
Message inWords(int number);

/// "1st", "22nd"
Message ordinal(int place);

/// "1.5" for 150, which is not below 0.
Message inHundredths(int hundredths);

/// "85%"
Message percentage(int percent);

}  // namespace srps
