#include "app/gui/widgets/flow_layout.h"

#include "app/gui/widgets/parts.h"

namespace gui {

FlowLayout::FlowLayout(Widths widths) : m_widths(widths) {
    setContentsMargins({});
}

FlowLayout::~FlowLayout() {
    qDeleteAll(m_items);
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? m_items[static_cast<size_t>(index)] : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    QLayoutItem* item = itemAt(index);
    std::erase(m_items, item);
    return item;
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

/// Lines are filled evenly: five cards that do not fit one line go three and two, not four and one.
int FlowLayout::equalWidth(int width) const {
    const int mostInALine = std::max(1, (width + gap()) / (minimumSize().width() + gap()));
    const int lines = std::max(1, (count() + mostInALine - 1) / mostInALine);
    const int inALine = std::max(1, (count() + lines - 1) / lines);
    return (width + gap()) / inALine - gap();
}

std::vector<FlowLayout::Place> FlowLayout::arrange(int width) const {
    const int shared = equalWidth(width);
    std::vector<Place> places;
    size_t firstInLine = 0;
    QPoint corner;
    int lineHeight = 0;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const int itemWidth = m_widths == Widths::Equal ? shared : std::min(width, item->sizeHint().width());
        if (corner.x() > 0 && corner.x() + itemWidth > width) {
            corner = {0, corner.y() + std::exchange(lineHeight, 0) + gap()};
            firstInLine = places.size();
        }
        lineHeight = std::max(lineHeight,
                              item->hasHeightForWidth() ? item->heightForWidth(itemWidth) : item->sizeHint().height());
        places.push_back({item, {corner, QSize(itemWidth, 0)}});
        for (size_t index = firstInLine; index < places.size(); ++index)
            places[index].area.setHeight(lineHeight);
        corner.rx() += itemWidth + gap();
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    const std::vector<Place> places = arrange(width);
    return places.empty() ? 0 : places.back().area.bottom() + 1;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    for (const Place& place : arrange(area.width()))
        place.item->setGeometry(place.area.translated(area.topLeft()));
}

} // namespace gui
