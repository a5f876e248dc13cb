#pragma once

#include "game/GameProfile.h"

#include <QDialog>

namespace Ui {
class GamesDialog;
}

namespace brushback {

/// Edits the game profiles and their compile profiles. Nothing is stored before OK.
class GamesDialog : public QDialog {
    Q_OBJECT

public:
    /// `current` is shown first, and is added if there is none of its name.
    GamesDialog(const GameProfile& current, QWidget* parent);
    ~GamesDialog() override;

    void accept() override;

private:
    void connectGameFields();
    void connectCompileFields();
    GameProfile& game();
    void listGames(int row);
    void showGame();
    void listProfiles(int row);
    void showProfile();

    std::unique_ptr<Ui::GamesDialog> m_form;
    std::vector<GameProfile> m_games;
};

} // namespace brushback
