#include "app/gui/wizard/destination_page.h"

#include "core/workflows/desktop.h"

#include <QRadioButton>

namespace gui {
namespace {

QVBoxLayout* addSection(QVBoxLayout* column, const QString& title) {
    QFrame* frame = card();
    column->addWidget(frame);
    auto* list = new QVBoxLayout(frame);
    list->setContentsMargins(14, 11, 14, 11);
    list->setSpacing(2);
    list->addWidget(label(title, Style::Strong));
    return list;
}

} // namespace

DestinationPage::DestinationPage() {
    QVBoxLayout* page = pageLayout(this);
    m_column = scrollingColumn(page);
}

void DestinationPage::addChoice(QVBoxLayout* list, QButtonGroup* group, const QString& title, QLabel* detail) {
    auto* choice = new QRadioButton(title);
    choice->setObjectName(phrase(group == m_audience ? "audience%1" : "toolkit%1", group->buttons().size()));
    choice->setAccessibleDescription(detail->text());
    group->addButton(choice, static_cast<int>(group->buttons().size()));
    detail->setIndent(21);
    list->addSpacing(7);
    list->addWidget(choice);
    list->addWidget(detail);
}

Expected<> DestinationPage::offer(const core::Machine& machine, const core::Release& release) {
    for (QButtonGroup* group : {m_toolkitChoice, m_audience})
        for (QAbstractButton* old : group->buttons())
            group->removeButton(old);
    clear(m_column);
    m_toolkits = machine.toolkits;
    std::stable_partition(m_toolkits.begin(), m_toolkits.end(),
                          [&](const core::Toolkit& one) { return one.root == machine.selectedRoot; });
    QVBoxLayout* list = addSection(m_column, phrase(tr("The CUDA toolkit that %1 is for"), release.title()));
    for (const core::Toolkit& toolkit : m_toolkits) {
        const Expected<> fit = requireFit(release, toolkit);
        const core::Installation* present = machine.installationIn(toolkit.libraries);
        QString state =
            present != nullptr ? phrase(tr("It has %1 now."), present->title()) : tr("It has no cuDNN yet.");
        if (!fit)
            state = fit.error().cause;
        addChoice(list, m_toolkitChoice,
                  toolkit.root == machine.defaultRoot ? phrase(tr("%1, the machine's own"), toolkit.title())
                                                      : toolkit.title(),
                  label(phrase("%1 · %2", toolkit.root, state), Style::Faint));
        m_toolkitChoice->buttons().back()->setEnabled(fit.has_value());
        if (fit && m_toolkitChoice->checkedButton() == nullptr)
            m_toolkitChoice->buttons().back()->setChecked(true);
    }
    list = addSection(m_column, tr("Who will use it"));
    addChoice(list, m_audience, tr("&Everyone who uses this toolkit"),
              label(tr("It goes into the toolkit, where compilers and programs look. For the system's toolkit, that "
                       "takes the administrator's password."),
                    Style::Faint));
    addChoice(list, m_audience, tr("&Just me"),
              label(tr("It goes into your home folder, and your new terminals are told where. No password is needed."),
                    Style::Faint));
    m_audience->button(core::isPortable() ? 1 : 0)->setChecked(true);
    return m_toolkitChoice->checkedButton() != nullptr ? Expected<>() : requireFit(release, m_toolkits.front());
}

core::Destination DestinationPage::destination() const {
    return {m_toolkits.at(static_cast<size_t>(m_toolkitChoice->checkedId())), m_audience->checkedId() == 1};
}

} // namespace gui
