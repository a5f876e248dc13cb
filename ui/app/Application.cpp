#include "app/Application.h"

#include "support/Platform.h"

#include <QApplication>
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

} // namespace brushback
