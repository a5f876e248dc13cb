#include "app/Application.h"

#include "support/Platform.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>
#include <QSurfaceFormat>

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
};

} // namespace

void prepareApplication()
{
    survivePassingTheFileSizeLimit();
    QApplication::setOrganizationName("brushback");
    QApplication::setApplicationName("brushback");
    QApplication::setApplicationDisplayName("Brushback");
    QApplication::setApplicationVersion(BRUSHBACK_VERSION);
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);

    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

void applyTheme()
{
    QApplication::setStyle(new EditorStyle);
    QPalette palette{QColor{52, 56, 65}, QColor{40, 43, 50}};
    palette.setColor(QPalette::Base, {29, 31, 37});
    palette.setColor(QPalette::AlternateBase, {35, 38, 44});
    palette.setColor(QPalette::Highlight, {178, 94, 40});
    palette.setColor(QPalette::Link, colours::highlight);
    palette.setColor(QPalette::PlaceholderText, {134, 140, 152});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, {116, 121, 132});
    }
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon{":/icons/brushback.svg"});
}

} // namespace brushback
