#include "app/Theme.h"

#include "app/Colours.h"
#include "app/Preferences.h"
#include "app/Strings.h"

#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>

namespace brushback {
namespace {

class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle{"Fusion"} {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override
    {
        // Alt changes a drag, and must not hand the keyboard to the menu bar.
        if (hint == SH_MenuBar_AltKeyNavigation || hint == SH_EtchDisabledText ||
            hint == SH_DialogButtonBox_ButtonsHaveIcons) {
            return 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outline is darker than the window, and so vanishes in the dark theme.
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush({});
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

/// Draws an SVG with the palette's text colour in place of the dark theme's.
class IconEngine : public QIconEngine {
public:
    explicit IconEngine(QString file) : m_file{std::move(file)} {}

    QIconEngine* clone() const override { return new IconEngine{m_file}; }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto ink = QApplication::palette()
                             .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text)
                             .name();
        const auto key = m_file + ink + QString::number(size.width());
        QPixmap result;
        if (QFile file{m_file}; !QPixmapCache::find(key, &result) && file.open(QFile::ReadOnly)) {
            auto svg = file.readAll().replace(colours::text.name().toUtf8(), ink.toUtf8());
            if (mode == QIcon::Disabled) {
                svg.replace(colours::selection.name().toUtf8(), ink.toUtf8());
            }
            QBuffer buffer{&svg};
            QImageReader reader{&buffer, "svg"};
            reader.setScaledSize(size);
            result = QPixmap::fromImageReader(&reader);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QString m_file;
};

} // namespace

void applyTheme()
{
    if (dynamic_cast<EditorStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new EditorStyle);
        QApplication::setWindowIcon(QIcon{":/icons/brushback.svg"});
    }
    const auto pick = [isLight = preferences::isLight()](const QColor& dark, const QColor& light) {
        return isLight ? light : dark;
    };
    QPalette palette{pick({52, 56, 65}, {236, 237, 240}), pick({40, 43, 50}, {232, 233, 237})};
    palette.setColor(QPalette::Base, pick({29, 31, 37}, Qt::white));
    palette.setColor(QPalette::AlternateBase, pick({35, 38, 44}, {245, 246, 248}));
    palette.setColor(QPalette::Highlight, pick({178, 94, 40}, {255, 200, 156}));
    palette.setColor(QPalette::HighlightedText, pick(Qt::white, Qt::black));
    palette.setColor(QPalette::Link, pick(colours::highlight, {0, 102, 170}));
    palette.setColor(QPalette::PlaceholderText, pick({134, 140, 152}, {110, 114, 124}));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(colours::text, {30, 33, 40}));
        palette.setColor(QPalette::Disabled, role, pick({116, 121, 132}, {156, 160, 168}));
    }
    QApplication::setPalette(palette);
}

QIcon themedIcon(std::string_view name)
{
    return QIcon{new IconEngine{":/icons/" + fromUtf8(name) + ".svg"}};
}

bool isLightTheme()
{
    return QApplication::palette().base().color().lightness() > 128;
}

QColor onPanel(const QColor& colour)
{
    return isLightTheme() ? colour.darker(175) : colour;
}

} // namespace brushback
