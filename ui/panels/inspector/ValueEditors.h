#pragma once

#include "edit/Edits.h"
#include "panels/inspector/KeysModel.h"

#include <QStackedWidget>

class QDial;
class QListWidget;
class QPushButton;

namespace brushback {

/// The editor that fits the chosen key: a list of choices or flags, a colour, or a direction.
class ValueEditors : public QStackedWidget {
    Q_OBJECT

public:
    explicit ValueEditors(KeysModel& model);
    void showRow(int row);

private:
    void showOptions(int row, const KeyDefinition& definition);
    void chooseOption();
    void chooseColour();
    void setValue(const std::string& value) { m_model.apply(edits::set(m_key, value)); }

    KeysModel& m_model;
    std::string m_key;
    std::string m_value;
    KeyDefinition::Type m_type = KeyDefinition::Type::Text;
    QListWidget* m_options;
    QPushButton* m_colour;
    QDial* m_dial;
};

} // namespace brushback
