#include "app/chrome.h"
#include "app/screens.h"
#include "core/checksum.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

/// What differs between making an account, signing in, and setting or resetting a password.
struct FormKind {
  std::string screen;
  std::string title;
  std::string note;
  std::string submitLabel;
  TwinRole passwordRole;
  /// Checks the username before the slow hash. It may replace the fresh recipe with a stored one.
  Verdict (*prepare)(const Profiles&, const std::string& username, PasswordHash& recipe);
  Verdict (*finish)(Profiles&, const std::string& username, const PasswordHash& password);
  bool needsPassword = false;
  bool asksUsername = true;
};

class AccountForm {
 public:
  AccountForm(Sequel onSignIn, FormKind kind, std::string suggestedName = "")
      : onSignIn_(std::move(onSignIn)), kind_(std::move(kind)), suggestedName_(std::move(suggestedName)) {}

  void operator()(App& app, Ui& ui) {
    ui.nameScreen(kind_.screen);
    if (password_) awaitHash(app, ui);
    drawMenuBackdrop(ui);
    Rect flow = pageWithBack(app, ui, kind_.title, Flow::None).atMostWide(ui.isPortrait() ? 240 : 340);
    flow.cutTop(ui.isPortrait() ? 6 : 0);
    drawCard(ui, flow, {[&](Rect& card) { drawFields(ui, card); }});

    Rect buttons = flow.cutTop(std::max(ui.tap(), 24), 4);
    const bool isSignIn = kind_.passwordRole == TwinRole::Password;
    const Rect others =
        isSignIn && !ui.isPortrait() ? buttons.cutLeft(buttons.w * 2 / 3, 4) : flow.cutTop(buttons.h);
    if (button(
            ui, buttons,
            {.id = "submit", .label = password_ ? tr("One moment") : kind_.submitLabel, .flow = Flow::Next}))
      submit(app);
    if (!isSignIn) return;
    if (plainButton(ui, others.column(0, 2, 4), {.id = "forgot", .label = tr("Forgot password")}))
      app.visit(resetPasswordScreen(onSignIn_));
    if (plainButton(ui, others.column(1, 2, 4), {.id = "new-account", .label = tr("New account")}))
      app.visit(newAccountScreen(onSignIn_));
  }

 private:
  void drawFields(Ui& ui, Rect& flow) const {
    const auto field = [&](const Control& spec, TwinRole role) {
      Rect row = flow.cutTop(ui.tap() + (ui.isPortrait() ? 13 : 0), 4);
      label(ui, ui.isPortrait() ? row.cutTop(13) : row.cutLeft(80), spec.label,
            {.colour = ink::gold, .spoken = false});
      textField(ui, row, spec, role);
    };
    if (kind_.asksUsername)
      field({.id = "username", .label = tr("Username"), .takesFocus = true, .suggestion = suggestedName_},
            TwinRole::Username);
    field({.id = "password",
           .label = kind_.needsPassword ? tr("New password") : tr("Password"),
           .takesFocus = true},
          kind_.passwordRole);
    textRow(ui, flow, kind_.note, {Font::Small, ink::quiet});
    if (refused_) iconRow(ui, flow, "icon/warning", tr(reasonOf(refused_)), ink::bad);
  }

  void submit(App& app) {
    username_ = kind_.asksUsername ? bridge::fieldValue("username") : app.profiles().account()->username;
    PasswordHash recipe = freshRecipe();
    const bool hasPassword = !bridge::fieldValue("password").empty();
    refused_ = kind_.prepare(app.profiles(), username_, recipe);
    if (!refused_) refused_ = require(hasPassword || !kind_.needsPassword, msg("Enter a password."));
    if (refused_) return;
    password_ = recipe;
    if (hasPassword) {
      bridge::startHashing(recipe.salt, recipe.iterations);
    } else {
      finish(app);
    }
  }

  void awaitHash(App& app, Ui& ui) {
    ui.markBusy();
    const std::optional<std::string> hash = bridge::takeHash();
    if (!hash) return;
    password_->hash = *hash;
    finish(app);
  }

  void finish(App& app) {
    app.later([this, &app] {
      refused_ = kind_.finish(app.profiles(), username_, *std::exchange(password_, std::nullopt));
      if (!refused_) onSignIn_(app);
    });
  }

  Sequel onSignIn_;
  FormKind kind_;
  std::string suggestedName_;
  std::string username_;
  std::optional<PasswordHash> password_;  // while it is being hashed
  Verdict refused_;
};

Verdict needsTheAccount(const Profiles& profiles, const std::string& username, PasswordHash&) {
  PasswordHash old;
  return profiles.findAccount(username, old);
}

Verdict replacePassword(Profiles& profiles, const std::string& username, const PasswordHash& password) {
  return profiles.resetPassword(username, password);
}

}  // namespace

PasswordHash freshRecipe() { return {.salt = toHex(bridge::randomWord()) + toHex(bridge::randomWord())}; }

void enterAccount(App& app) {
  app.show(titleScreen());
  app.modes().enter(app.modes().home(), doors::welcome);
}

Screen newAccountScreen(Sequel onSignIn) {
  return AccountForm(
      std::move(onSignIn),
      {
          "new-account",
          tr("New account"),
          tr("Accounts stay on this device. A password is optional: it keeps family members out of each "
             "other's careers, and does not encrypt them."),
          tr("Create account"),
          TwinRole::NewPassword,
          [](const Profiles& profiles, const std::string& username, PasswordHash&) {
            return profiles.checkNewUsername(username);
          },
          [](Profiles& profiles, const std::string& username, const PasswordHash& password) {
            return profiles.createAccount(username, password);
          },
      });
}

Screen signInScreen(Sequel onSignIn, const std::string& suggestedName) {
  return AccountForm(
      std::move(onSignIn),
      {
          "sign-in",
          tr("Sign in"),
          suggestedName.empty() ? tr("Only accounts made in this browser, or imported into it, can sign in "
                                     "here. If yours has no password, leave that empty.")
                                : tr("Imported careers wait behind their account's password, if it has one."),
          tr("Sign in"),
          TwinRole::Password,
          [](const Profiles& profiles, const std::string& username, PasswordHash& recipe) {
            return profiles.findAccount(username, recipe);
          },
          [](Profiles& profiles, const std::string& username, const PasswordHash& password) {
            return profiles.signIn(username, password.hash);
          },
      },
      suggestedName);
}

Screen resetPasswordScreen(Sequel onSignIn) {
  return AccountForm(std::move(onSignIn),
                     {
                         "reset-password",
                         tr("Reset password"),
                         tr("Warning: the old password will stop working, and its owner will be locked out. "
                            "Reset only your own account. Its careers are kept."),
                         tr("Reset password"),
                         TwinRole::NewPassword,
                         needsTheAccount,
                         replacePassword,
                         true,
                     });
}

Screen setPasswordScreen() {
  return AccountForm(
      [](App& app) { app.back(); },
      {
          "set-password",
          tr("Password"),
          tr("It keeps others who use this device out of your careers. It does not encrypt them."),
          tr("Set password"),
          TwinRole::NewPassword,
          needsTheAccount,
          replacePassword,
          true,
          false,
      });
}

}  // namespace srps::web
