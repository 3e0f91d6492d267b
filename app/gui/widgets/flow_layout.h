#pragma once

#include <QLayout>

#include <vector>

namespace gui {

/// A row that goes on in a next line where it does not fit, so that nothing in it is ever cut.
class FlowLayout : public QLayout {
public:
    enum class Widths {
        Natural,
        Equal, ///< The items share a line's whole width.
    };

    explicit FlowLayout(Widths widths = Widths::Natural);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { m_items.push_back(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    struct Place {
        QLayoutItem* item = nullptr;
        QRect area;
    };

    std::vector<Place> arrange(int width) const;
    int equalWidth(int width) const;

    Widths m_widths;
    std::vector<QLayoutItem*> m_items;
};

} // namespace gui
