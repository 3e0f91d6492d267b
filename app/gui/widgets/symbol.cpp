#include "app/gui/widgets/symbol.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QResource>
#include <QSvgRenderer>

namespace gui {
namespace {

class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(QByteArray drawing) : m_drawing(std::move(drawing)) {}

    QIconEngine* clone() const override { return new SymbolEngine(m_drawing); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor ink = QApplication::palette().color(group, QPalette::WindowText);
        QSvgRenderer(QByteArray(m_drawing).replace("currentColor", ink.name().toLatin1())).render(painter, area);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QByteArray m_drawing;
};

} // namespace

QIcon symbol(const QString& name) {
    return QIcon(new SymbolEngine(QResource(":/icons/symbols/" + name + ".svg").uncompressedData()));
}

} // namespace gui
