#include "dialogs/GamesDialog.h"

#include "app/Strings.h"
#include "dialogs/Messages.h"
#include "formats/Dialects.h"
#include "ui_GamesDialog.h"

#include <QFileDialog>

#include <algorithm>

namespace brushback {

GamesDialog::GamesDialog(const GameProfile& current, QWidget* parent)
    : QDialog{parent}, m_form{std::make_unique<Ui::GamesDialog>()}, m_games{gameProfiles()}
{
    m_form->setupUi(this);
    for (const auto& dialect : dialects()) {
        m_form->format->addItem(fromUtf8(dialect.title), fromUtf8(dialect.name));
    }
    const auto row = std::ranges::find(m_games, current.name, &GameProfile::name) - m_games.begin();
    if (row == std::ssize(m_games)) {
        m_games.push_back({current.name, std::string{dialects().front().name}});
    }
    connectGameFields();
    connectCompileFields();
    listGames(static_cast<int>(row));
}

GamesDialog::~GamesDialog() = default;

void GamesDialog::accept()
{
    try {
        setGameProfiles(m_games);
        QDialog::accept();
    } catch (const Failure& failure) {
        showError(this, tr("The games were not stored."), fromUtf8(failure.what()));
    }
}

void GamesDialog::connectGameFields()
{
    const auto& form = *m_form;
    connect(form.games, &QListWidget::currentRowChanged, this, &GamesDialog::showGame);
    connect(form.addGame, &QPushButton::clicked, this, [this] {
        m_games.push_back({tr("New Game").toStdString(), std::string{dialects().front().name}});
        listGames(static_cast<int>(m_games.size()) - 1);
    });
    connect(form.removeGame, &QPushButton::clicked, this, [this] {
        m_games.erase(m_games.begin() + m_form->games->currentRow());
        listGames(0);
    });
    connect(form.name, &QLineEdit::textEdited, this, [this](const QString& text) {
        game().name = text.trimmed().toStdString();
        m_form->games->currentItem()->setText(text);
    });
    connect(form.format, &QComboBox::activated, this,
            [this] { game().format = m_form->format->currentData().toString().toStdString(); });
    connect(form.baseMod, &QLineEdit::textEdited, this,
            [this](const QString& text) { game().baseMod = text.toStdString(); });
    connect(form.folder, &QLineEdit::textChanged, this, [this](const QString& text) { game().folder = toPath(text); });
    connect(form.definitions, &QLineEdit::textChanged, this,
            [this](const QString& text) { game().definitions = toPath(text); });
    const auto take = [](QLineEdit* field, const QString& path) {
        field->setText(path.isEmpty() ? field->text() : path);
    };
    connect(form.chooseFolder, &QToolButton::clicked, this, [this, take] {
        take(m_form->folder, QFileDialog::getExistingDirectory(this, tr("The Game's Folder"), m_form->folder->text()));
    });
    connect(form.chooseDefinitions, &QToolButton::clicked, this, [this, take] {
        take(m_form->definitions, QFileDialog::getOpenFileName(this, tr("Entity Definitions"), m_form->folder->text(),
                                                               tr("Entity definitions (*.fgd *.def *.FGD *.DEF)")));
    });
}

void GamesDialog::connectCompileFields()
{
    const auto& form = *m_form;
    const auto edit = [this](std::string CompileProfile::* field, const QString& text) {
        if (const int row = m_form->profiles->currentIndex(); row >= 0) {
            game().compileProfiles[row].*field = text.toStdString();
        }
    };
    connect(form.profiles, &QComboBox::activated, this, &GamesDialog::showProfile);
    connect(form.profileName, &QLineEdit::textEdited, this, [this, edit](const QString& text) {
        edit(&CompileProfile::name, text);
        m_form->profiles->setItemText(m_form->profiles->currentIndex(), text);
    });
    connect(form.steps, &QPlainTextEdit::textChanged, this,
            [this, edit] { edit(&CompileProfile::steps, m_form->steps->toPlainText()); });
    connect(form.addProfile, &QPushButton::clicked, this, [this] {
        game().compileProfiles.push_back({tr("New Profile").toStdString(), m_form->steps->toPlainText().toStdString()});
        listProfiles(m_form->profiles->count());
    });
    connect(form.removeProfile, &QPushButton::clicked, this, [this] {
        game().compileProfiles.erase(game().compileProfiles.begin() + m_form->profiles->currentIndex());
        listProfiles(0);
    });
}

GameProfile& GamesDialog::game()
{
    return m_games.at(m_form->games->currentRow());
}

void GamesDialog::listGames(int row)
{
    const QSignalBlocker blocker{m_form->games};
    m_form->games->clear();
    std::ranges::for_each(m_games, [&](const GameProfile& each) { m_form->games->addItem(fromUtf8(each.name)); });
    m_form->games->setCurrentRow(row);
    m_form->removeGame->setEnabled(m_games.size() > 1);
    showGame();
}

void GamesDialog::showGame()
{
    m_form->name->setText(fromUtf8(game().name));
    m_form->format->setCurrentIndex(m_form->format->findData(fromUtf8(game().format)));
    m_form->folder->setText(fromPath(game().folder));
    m_form->baseMod->setText(fromUtf8(game().baseMod));
    m_form->definitions->setText(fromPath(game().definitions));
    listProfiles(0);
}

void GamesDialog::listProfiles(int row)
{
    m_form->profiles->clear();
    std::ranges::for_each(game().compileProfiles,
                          [&](const CompileProfile& each) { m_form->profiles->addItem(fromUtf8(each.name)); });
    m_form->profiles->setCurrentIndex(row);
    showProfile();
}

void GamesDialog::showProfile()
{
    const int row = m_form->profiles->currentIndex();
    const auto profile = row < 0 ? CompileProfile{} : game().compileProfiles[row];
    m_form->profileName->setText(fromUtf8(profile.name));
    m_form->steps->setPlainText(fromUtf8(profile.steps));
    for (auto* widget : std::initializer_list<QWidget*>{m_form->profileName, m_form->steps, m_form->removeProfile}) {
        widget->setEnabled(row >= 0);
    }
}

} // namespace brushback
