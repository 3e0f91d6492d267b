#pragma once

#include "app/gui/widgets/parts.h"
#include "core/model/plan.h"
#include "core/workflows/proposal.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace gui {

/// A proposal's headline and every step, with its files and diffs on demand, its notes, and what it would break.
QWidget* planView(const core::Proposal& proposal, const std::function<void()>& protect);

/// NVIDIA's licence, and the box that accepts it.
class LicenceBox : public QFrame {
    Q_OBJECT
public:
    explicit LicenceBox(const char* name);
    void setText(const QString& text) { m_text->setPlainText(text); }
    bool isAccepted() const { return m_accept->isChecked(); }

Q_SIGNALS:
    void toggled();

private:
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QCheckBox* m_accept = new QCheckBox(tr("I &accept NVIDIA's licence for cuDNN"));
};

} // namespace gui
