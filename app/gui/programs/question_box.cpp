#include "app/gui/programs/question_box.h"

#include "core/workflows/workflow.h"

#include <QKeyEvent>

namespace gui {

using Kind = core::TypedText::Kind;

QuestionBox::QuestionBox() {
    m_text->setObjectName("question");
    m_text->setPlaceholderText(
        tr("Type the command that fails, paste its error, or drop a project, a notebook, a program or a log."));
    m_text->setAccessibleName(m_text->placeholderText());
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false); // A dropped file is for the window to open.
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_text->setMinimumHeight(fontMetrics().height() * 3);
    m_text->installEventFilter(this);
    setFocusProxy(m_text);
    m_pause->setSingleShot(true);
    m_pause->setInterval(std::chrono::milliseconds(200));

    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(gap());
    for (QPushButton* one : {m_ask, m_folderButton}) {
        one->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        buttons->addWidget(one);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gap());
    row->addWidget(m_text, 1);
    row->addLayout(buttons);

    connect(m_text, &QPlainTextEdit::textChanged, m_pause, qOverload<>(&QTimer::start));
    connect(m_pause, &QTimer::timeout, this, &QuestionBox::takeText);
    connect(m_ask, &QPushButton::clicked, this, &QuestionBox::ask);
    connect(m_folderButton, &QPushButton::clicked, this, [this] {
        if (const Path folder = askForFolder(this, tr("Choose the folder to run it in"), m_folder); !folder.empty())
            setFolder(folder);
    });
    setFolder(core::currentCaller().home);
    takeText();
    m_ask->setMinimumWidth(m_ask->sizeHint().width()); // So that the box keeps its width under a shorter title.
}

void QuestionBox::setText(const QString& text) {
    m_text->setPlainText(text);
    takeText();
}

void QuestionBox::setFolder(const Path& folder) {
    m_folder = folder;
    const QString name = toText(core::currentCaller().shortened(folder).lexically_normal());
    //: %1 is the folder in which a command is run.
    m_folderButton->setText(
        literal(phrase(tr("in %1"), fontMetrics().elidedText(name, Qt::ElideLeft, fontMetrics().height() * 9))));
    m_folderButton->setAccessibleDescription(toText(folder));
}

void QuestionBox::takeText() {
    m_pause->stop();
    const Kind before = std::exchange(m_typed, core::recogniseTyped(text(), m_folder)).kind;
    const QMap<Kind, QString> titles{{Kind::Error, tr("&Explain it")}, {Kind::Place, tr("&Check it")}};
    m_ask->setText(titles.value(m_typed.kind, tr("&Run and watch")));
    if (m_typed.kind == Kind::Error)
        Q_EMIT errorGiven();
    else if (before == Kind::Error)
        Q_EMIT errorWithdrawn();
}

void QuestionBox::ask() {
    takeText();
    if (m_typed.kind == Kind::Place)
        Q_EMIT placeGiven(Path(m_typed.place));
    else if (m_typed.kind != Kind::Error)
        Q_EMIT commandGiven();
}

bool QuestionBox::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool isEnter = key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (!isEnter || key->modifiers().testFlag(Qt::ShiftModifier))
        return QWidget::eventFilter(watched, event);
    m_ask->click();
    return true;
}

} // namespace gui
