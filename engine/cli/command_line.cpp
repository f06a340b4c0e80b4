#include "cli/command_line.h"

#include <algorithm>
#include <charconv>
#include <ostream>

#include <CLI/CLI.hpp>

#include "circuit/content/load.h"
#include "classic/effects/behaviours.h"
#include "classic/sim/parallel.h"
#include "cli/commands.h"
#include "core/text.h"
#include "english/english.h"
#include "json/archive.h"
#include "json/handwriting.h"

namespace srps {
namespace {

template <NamedEnum E>
E parseName(const std::string& option, std::string_view text) {
  for (const E value : every<E>()) {
    if (matchesInAnyCase(text, nameOf(value))) return value;
  }
  throw InputError(concat(option, ": \"", text, "\" is not one of ", listOfNames<E>()));
}

template <NamedEnum E>
CLI::Option* addChoice(CLI::App& command, const std::string& option, E& value, const std::string& meaning) {
  const auto parse = [option, &value](const std::string& text) { value = parseName<E>(option, text); };
  return command.add_option_function<std::string>(option, parse, concat(meaning, ": ", listOfNames<E>()))
      ->type_name("NAME");
}

template <class Number>
void addNumber(CLI::App& command, const std::string& option, Number& value, Number least, Number most,
               const std::string& meaning) {
  const auto parse = [=, &value](const std::string& text) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || *stop != '\0' || value < least || value > most) {
      throw InputError(concat(option, ": \"", text, "\" is not a whole number from ", least, " to ", most));
    }
  };
  command.add_option_function<std::string>(option, parse, meaning)
      ->type_name("N")
      ->default_str(std::to_string(value));
}

void addTrees(CLI::App& command, std::vector<Tree>& trees) {
  const auto parse = [&trees](const std::string& text) {
    for (const std::string_view name : split(text, ',')) trees.push_back(parseName<Tree>("--trees", name));
    if (trees.empty() || trees.size() > 2 || (trees.size() == 2 && trees[0] == trees[1])) {
      throw InputError("--trees: name one tree or two different ones, as in MIND,MYSTIC");
    }
  };
  command
      .add_option_function<std::string>("--trees", parse,
                                        "The trees of seasons 1 and 2; the bot chooses if not given")
      ->type_name("A,B");
}

CLI::App& addCommand(CLI::App& app, const std::string& name, const std::string& purpose, bool& asJson) {
  CLI::App& command = *app.add_subcommand(name, purpose);
  command.ignore_case();
  command.add_flag("--json", asJson, "Print JSON");
  return command;
}

void addSeed(CLI::App& command, std::uint64_t& seed) {
  addNumber<std::uint64_t>(command, "--seed", seed, 0, UINT64_MAX, "The same seed gives the same result");
}

void addThreads(CLI::App& command, int& threads) {
  addNumber(command, "--threads", threads, 1, 1024, "How many cores to use; the result is the same");
}

void addSchool(CLI::App& command, const circuit::Content& content, std::optional<int>& school) {
  std::string names;
  for (const circuit::School& each : content.schools) names += concat(names.empty() ? "" : ", ", each.id);
  const auto parse = [&content, &school, names](const std::string& text) {
    for (int index = 0; index < sizeOf(content.schools); ++index) {
      if (matchesInAnyCase(text, content.schools[index].id)) school = index;
    }
    if (!school) throw InputError(concat("--school: \"", text, "\" is not one of ", names));
  };
  command.add_option_function<std::string>("--school", parse, concat(names, "; each in turn if not given"))
      ->type_name("NAME");
}

int fail(std::string cause, std::ostream& errors) {
  std::ranges::replace(cause, '\n', ' ');
  errors << "srps: " << cause << '\n';
  return 2;
}

int runCommand(std::vector<std::string> arguments, std::istream& in, std::ostream& out, std::ostream& errors,
               bool errorsAreOnATerminal) {
  const Content content = loadContent(builtInFiles());
  CLI::App app("Superhuman Rock Paper Scissors: the rules engine on the command line", "srps");
  app.require_subcommand(0, 1);
  bool asJson = false;

  SimPlan simPlan;
  CLI::App& sim = addCommand(app, "sim", "Play whole careers with a bot", asJson);
  addNumber(sim, "--careers", simPlan.careers, 1, 10'000'000, "How many careers to play");
  addChoice(sim, "--bot", simPlan.bot, "Who plays")->default_str("random");
  addTrees(sim, simPlan.trees);
  sim.add_flag_callback(
      "--no-byes", [&simPlan] { simPlan.takesByes = false; }, "Play every tournament, and take no bye");
  Difficulty difficulty = Difficulty::Normal;
  addChoice(sim, "--difficulty", difficulty, "The rules")->default_str("normal");
  addSeed(sim, simPlan.seed);
  int threads = availableThreads();
  addThreads(sim, threads);
  std::ostream* terminal = errorsAreOnATerminal ? &errors : nullptr;
  sim.callback(
      [&] { runSim(loadContent(builtInFiles(), difficulty), simPlan, threads, asJson, out, terminal); });

  const circuit::Content rings = circuit::loadContent(circuit::builtInFiles());
  circuit::RunsPlan runsPlan;
  CLI::App& runs = addCommand(app, "circuit", "Play whole runs of the Ring Circuit with a bot", asJson);
  addNumber(runs, "--runs", runsPlan.runs, 1, 10'000'000, "How many runs to play");
  addChoice(runs, "--bot", runsPlan.bot, "Who plays")->default_str("random");
  addSchool(runs, rings, runsPlan.school);
  addNumber(runs, "--heat", runsPlan.heat, 0, sizeOf(rings.tuning.heats) - 1, "The hardships; 0 has none");
  addSeed(runs, runsPlan.seed);
  addThreads(runs, threads);
  runs.callback([&] { runCircuit(rings, runsPlan, threads, asJson, out, terminal); });

  std::string duelFile;
  CLI::App& duel = addCommand(app, "duel", "Play many best-of-five matches between two builds", asJson);
  duel.add_option("file", duelFile, "A duel file, or - for standard input")->required();
  duel.footer(R"(A duel file: {"seed": 1, "matches": 100000, "a": SIDE, "b": SIDE}, where SIDE is
{"strategy": "random", "skills": [ids], "powerups": [ids], "use": [ids]} or {"npc": "npc_099"})");
  duel.callback([&] { runDuel(content, duelFile, asJson, in, out); });

  PredictPlan predictPlan;
  CLI::App& predict =
      addCommand(app, "predict", "Print what a strategy would have thrown in recorded games", asJson);
  predict.footer("Each line of standard input is a person's throws, a space and their opponent's: RPSS PPRS");
  addChoice(predict, "--strategy", predictPlan.strategy, "The strategy")->required();
  predict.add_flag("--score", predictPlan.scores, "Print its wins minus losses for 100 rounds instead");
  addSeed(predict, predictPlan.seed);
  predict.callback([&] { runPredict(content, predictPlan, asJson, in, out); });

  std::string checkedFile;
  CLI::App& check = addCommand(app, "check", "Validate an exported save or a rule pack", asJson);
  check.add_option("file", checkedFile, "The file, or - for standard input")->required();
  check.callback([&] { runCheck(checkedFile, asJson, in, out); });

  try {
    std::ranges::reverse(arguments);  // the order in which CLI11 takes them
    app.parse(arguments);
    return app.get_subcommands().empty() ? fail("name a command (see srps --help)", errors) : 0;
  } catch (const CLI::Success& help) {
    return app.exit(help, out, errors);
  } catch (const DataError& error) {
    return fail(inEnglish(error.message()), errors);
  } catch (const std::runtime_error& error) {
    return fail(error.what(), errors);
  }
}

}  // namespace

int runCommandLine(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
                   std::ostream& errors, bool errorsAreOnATerminal) {
  const int code = runCommand(std::move(arguments), in, out, errors, errorsAreOnATerminal);
  if (out.flush() || code != 0) return code;
  errors << "srps: the output could not be written\n";
  return 1;
}

}  // namespace srps
