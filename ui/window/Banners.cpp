#include "window/Banners.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace brushback {

Banners::Banners()
{
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Banners::show(const QString& name, const QString& text, const std::vector<Button>& buttons, bool isWarning)
{
    if (this->text(name) == text) {
        return;
    }
    remove(name);
    auto* banner = m_banners[name] = new QWidget;
    auto colours = palette();
    colours.setColor(QPalette::WindowText, Qt::white);
    colours.setColor(QPalette::Window, isWarning ? QColor{104, 58, 30} : QColor{34, 70, 104});
    banner->setPalette(colours);
    banner->setAutoFillBackground(true);

    auto* label = new QLabel{text};
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* row = new QHBoxLayout{banner};
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(label, 1);
    for (const auto& each : buttons) {
        auto* button = new QPushButton{each.label};
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, name, action = each.action] {
            remove(name);
            if (action) {
                action();
            }
        });
    }
    layout()->addWidget(banner);
    banner->show();
}

void Banners::remove(const QString& name)
{
    if (const auto banner = m_banners.extract(name)) {
        banner.mapped()->hide();
        banner.mapped()->deleteLater();
    }
}

void Banners::clear()
{
    while (!m_banners.empty()) {
        remove(QString{m_banners.begin()->first});
    }
}

QString Banners::text(const QString& name) const
{
    const auto found = m_banners.find(name);
    return found == m_banners.end() ? QString{} : found->second->findChild<QLabel*>()->text();
}

} // namespace brushback
