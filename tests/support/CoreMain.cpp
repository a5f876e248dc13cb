#include "support/Suites.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const brushback::PrivateHome home;
    const QCoreApplication application{argc, argv};
    return brushback::runSuite(argc, argv);
}
