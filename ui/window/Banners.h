#pragma once

#include <QWidget>

#include <functional>
#include <map>

namespace brushback {

/// Messages that stay above the views until they are answered, without stopping work.
class Banners : public QWidget {
    Q_OBJECT

public:
    struct Button {
        QString label;
        std::function<void()> action;
    };

    Banners();

    /// Replaces any other of that name. A button takes its banner away, unless the action shows it again.
    void show(const QString& name, const QString& text, const std::vector<Button>& buttons, bool isWarning = false);
    void remove(const QString& name);
    void clear();
    /// Empty if there is none of that name.
    QString text(const QString& name) const;

private:
    std::map<QString, QWidget*> m_banners;
};

} // namespace brushback
