#include "app/Application.h"

#include "support/Platform.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QSurfaceFormat>

namespace brushback {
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

QString missingGraphics()
{
    QOpenGLContext context;
    if (context.create() && !context.isOpenGLES() &&
        context.format().version() >= QSurfaceFormat::defaultFormat().version()) {
        return {};
    }
    return QObject::tr("Brushback needs OpenGL 3.3, which this display does not offer. Install or update its graphics "
                       "driver; Mesa's software renderer will also do. brushback-cli works without it.");
}

} // namespace brushback
