#include "app/gui/sidebar.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/symbol.h"

namespace gui {
namespace {

struct Entry {
    QString title;
    const char* objectName;
    const char* symbolName;
};

} // namespace

Sidebar::Sidebar() {
    setObjectName("sidebar");
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon(fontMetrics().height() * 2));
    QLabel* name = label("cuDNN Setup", Style::Heading);
    auto* brand = new QHBoxLayout;
    brand->setSpacing(gap());
    brand->addWidget(icon);
    brand->addWidget(name, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(0);
    column->addLayout(brand);
    column->addSpacing(margin());

    QFont bold = font();
    bold.setBold(true); // As the marked entry is.
    int widest = 0;
    const std::array<Entry, 6> entries{{{tr("Status"), "showStatus", "status"},
                                        {tr("Programs"), "showPrograms", "programs"},
                                        {tr("Installed"), "showInstalled", "installed"},
                                        {tr("Benchmark"), "showBenchmark", "benchmark"},
                                        {tr("History"), "showHistory", "history"},
                                        {tr("Settings"), "showSettings", "settings"}}};
    const int line = fontMetrics().height();
    for (const auto& [title, objectName, symbolName] : entries) {
        const int index = static_cast<int>(m_entries->buttons().size());
        QPushButton* entry = button(" " + title, objectName); // A style leaves no room after an icon.
        entry->setAccessibleName(title);
        entry->setIcon(symbol(symbolName));
        entry->setIconSize(QSize(line, line) * 1.1);
        entry->setCheckable(true);
        entry->setFocusPolicy(Qt::TabFocus);
        entry->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        entry->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        entry->setToolTip(entry->shortcut().toString(QKeySequence::NativeText));
        m_entries->addButton(entry, index);
        column->addWidget(entry);
        widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(title) + line * 3 / 2);
    }
    column->addStretch();
    column->addWidget(
        label(phrase(tr("Version %1. Not made or endorsed by NVIDIA."), CUDNN_SETUP_VERSION), Style::Faint));
    const int brandWidth = name->fontMetrics().horizontalAdvance(name->text()) + fontMetrics().height();
    setFixedWidth(std::max(widest, brandWidth) + fontMetrics().height() * 3);
    connect(m_entries, &QButtonGroup::idClicked, this, [this] { Q_EMIT chosen(marked()); });
}

void Sidebar::mark(PageName page) {
    QAbstractButton* entry = m_entries->button(static_cast<int>(page));
    entry->setChecked(true);
    if (std::ranges::any_of(m_entries->buttons(), std::mem_fn(&QWidget::hasFocus)))
        entry->setFocus();
}

void Sidebar::setEntriesEnabled(bool enabled) {
    for (QAbstractButton* entry : m_entries->buttons())
        entry->setEnabled(enabled);
}

} // namespace gui
