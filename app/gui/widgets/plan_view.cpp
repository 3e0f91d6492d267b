#include "app/gui/widgets/plan_view.h"

namespace gui {

QWidget* planView(const core::Proposal& proposal, const std::function<void()>& protect) {
    auto* view = new QWidget;
    view->setObjectName("plan");
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    QLabel* headline = label(proposal.headline, Style::Heading);
    headline->setObjectName("headline");
    column->addWidget(headline);
    column->addWidget(
        label(Text::tr("Nothing has been changed yet. These steps are made together or not at all, and can be undone."),
              Style::Faint));
    for (const core::Consent& consent : proposal.consents) {
        if (consent.text.isEmpty())
            continue;
        auto* notice = new Notice("consent");
        column->addWidget(notice);
        // Its first line is the point, and any others a list.
        notice->present(Tone::Warning, consent.text.section('\n', 0, 0), consent.text.section('\n', 1));
    }
    for (const core::Harm& harm : proposal.plan.harms) {
        auto* notice = new Notice("harm");
        column->addWidget(notice);
        notice->present(Tone::Warning, harm.text,
                        harm.protection
                            ? Text::tr("The safe choice is to keep it on the cuDNN that it has.")
                            : Text::tr("The safe choice is to cancel, and repair only the environment that needs it."));
        if (harm.protection) {
            QPushButton* safe = button(Text::tr("Keep it working"), "protect");
            QObject::connect(safe, &QPushButton::clicked, view, protect);
            notice->addButton(safe);
        }
    }
    QFrame* steps = card();
    column->addWidget(steps);
    auto* list = new QVBoxLayout(steps);
    list->setContentsMargins(14, 11, 14, 11);
    list->setSpacing(5);
    std::optional<bool> asRoot;
    for (const core::PlanItem& item : proposal.items()) {
        if (std::exchange(asRoot, item.asRoot) != item.asRoot)
            list->addWidget(label(item.asRoot ? Text::tr("As administrator, with one password prompt")
                                              : Text::tr("In your own files"),
                                  Style::Strong));
        if (item.details.isEmpty()) {
            list->addWidget(label("  •  " + item.summary));
            continue;
        }
        QLabel* details = label(item.details.join('\n'), Style::Code);
        details->setIndent(22);
        // A corrected line is short, and is what the user most wants to see.
        list->addWidget(
            disclosure(item.summary, details, item.showsDetails || (item.isDiff && item.details.size() <= 6)));
    }
    for (const core::Advice& note : proposal.plan.notes) {
        auto* notice = new Notice("note");
        column->addWidget(notice);
        notice->present(Tone::Info, note.text, core::Advice({}, note.actions));
    }
    return view;
}

LicenceBox::LicenceBox(const char* name) {
    setProperty("card", true);
    m_accept->setObjectName(name);
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(tr("NVIDIA's licence"));
    m_text->setFixedHeight(fontMetrics().height() * 6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 11, 14, 11);
    column->addWidget(m_text);
    column->addWidget(m_accept);
    connect(m_accept, &QCheckBox::toggled, this, &LicenceBox::toggled);
}

} // namespace gui
