#include "app/gui/other_machine_dialog.h"

#include "app/gui/widgets/card.h"

#include <QtWidgets>

namespace gui {
namespace {

QLineEdit* fieldWith(const QString& text, const char* name, const QString& example) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(example);
    return field;
}

core::OtherMachine machineTypedIn(const QLineEdit& gpus, const QLineEdit& driver) {
    core::OtherMachine other{.driver = driver.text().trimmed().toStdString()};
    for (const QString& name : gpus.text().split(','))
        if (!name.trimmed().isEmpty())
            other.gpus.push_back(name.trimmed().toStdString());
    return other;
}

} // namespace

void askForOtherMachine(QWidget* parent, const core::OtherMachine& now,
                        const std::function<void(const core::OtherMachine&)>& onChosen) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("For another machine"));
    dialog->setMinimumWidth(dialog->fontMetrics().height() * 28);
    QLineEdit* gpus = fieldWith(core::joined(now.gpus), "otherGpus", Text::tr("Such as H100, RTX 4090 or 8.9"));
    QLineEdit* driver = fieldWith(toText(now.driver), "otherDriver", Text::tr("Such as 580 or 550.144.03"));
    auto* fields = new QFormLayout;
    fields->addRow("&GPU", gpus);
    fields->addRow(Text::tr("&Driver"), driver);
    auto* problem = new Notice("otherMachineProblem");
    QPushButton* cancel = button(Text::tr("Cancel"), "cancelOtherMachine");
    QPushButton* judge = button(Text::tr("&Check for it"), "judgeOtherMachine", true);
    judge->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(judge);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(label(Text::tr("Name the GPU and the driver that your program will run on, as on a cluster's "
                                     "compute node. Checks, repairs and installs then choose for those.")));
    column->addLayout(fields);
    column->addWidget(problem);
    column->addLayout(buttons);
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(judge, &QPushButton::clicked, dialog, [=] {
        const core::OtherMachine other = machineTypedIn(*gpus, *driver);
        if (const Expected<core::Driver> known = core::assumedDriver(other, {}); !known) {
            problem->present(Tone::Bad, known.error().cause, known.error().nextStep);
            // A window does not grow by itself for text that wraps, and the notice's lines are only shown in a moment.
            QTimer::singleShot(0, dialog,
                               [dialog] { dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width())); });
            return;
        }
        dialog->accept();
        onChosen(other);
    });
    dialog->open();
}

} // namespace gui
