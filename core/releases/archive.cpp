#include "core/releases/damage.h"
#include "core/releases/decoder.h"
#include "core/releases/extracted_files.h"
#include "installer/plan/names.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

namespace core {
namespace {

/// What people save by mistake in place of an archive.
tl::unexpected<Error> notAnArchive(const Path& file, std::string_view start) {
    static const QRegularExpression markup(R"(^\W{0,4}\s*<(!doctype|html|head|\?xml|!--|body|meta|script|title))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (toText(std::string(start.substr(0, 512))).contains(markup))
        return refuse(
            phrase(Text::tr("%1 is a web page (HTML), not an archive; probably a login or error page was saved."),
                   file),
            Text::tr("Download the archive in a browser after logging in, or let cuDNN Setup download it."));
    if (start.starts_with("MZ"))
        return refuse(phrase(Text::tr("%1 is a Windows program."), file),
                      Text::tr("Download the cuDNN archive for Linux."));
    return refuse(phrase(Text::tr("%1 is not an archive or a package."), file),
                  Text::tr("Choose the .tar.xz or .tgz file from NVIDIA, or the folder that it was unpacked into."));
}

bool leavesArchive(const Path& path) {
    const Path normal = path.lexically_normal();
    return path.is_absolute() || (!normal.empty() && *normal.begin() == "..");
}

/// The payload of a .deb or .conda, or a package inside a local repository.
bool isNestedArchive(const Path& path, ExtractedFiles& extracted) {
    static const QRegularExpression payload(R"(^(data\.tar(\.\w+)?|pkg-.*\.tar\.zst|info-.*\.tar\.zst)$)");
    static const QRegularExpression package(R"(^libcudnn\d+(?!.*(samples|jit|-doc)).*\.(deb|rpm)$)");
    static const QRegularExpression variant(R"(cuda-?(\d+))");
    const QString name = toText(path.filename());
    if (!name.contains(package) || (name.contains("static") && !extracted.options.withStatic))
        return name.contains(payload);
    const auto cuda = variant.match(name);
    if (!cuda.hasMatch() || !extracted.options.cudaMajor || cuda.captured(1).toInt() == extracted.options.cudaMajor)
        return true;
    extracted.signs.insert(ExtractedFiles::Sign::OtherCuda);
    return false;
}

/// One pass over one archive. libarchive only parses: what is kept is written by us, under no name of the archive's.
class ArchiveReader {
public:
    ArchiveReader(installer::Fd file, Path shownAs, ExtractedFiles& extracted, const Monitor& monitor, int depth)
        : m_file(std::move(file)), m_size(static_cast<std::uint64_t>(lseek(m_file.get(), 0, SEEK_END))),
          m_shownAs(std::move(shownAs)), m_extracted(extracted), m_monitor(monitor), m_depth(depth),
          m_decoder(Decoder::open(m_file.get())) {}

    /// Only a compressed stream is read from front to back. Any other file must be whole first.
    void follow(const AwaitBytes& await) {
        if (m_decoder->isCompressed())
            return m_decoder->follow(await);
        await(UINT64_MAX);
        m_size = static_cast<std::uint64_t>(lseek(m_file.get(), 0, SEEK_END));
    }

    Expected<> read() {
        if (m_size == 0)
            return refuse(phrase(Text::tr("%1 is empty."), m_shownAs), downloadAgain());
        archive* const reader = m_archive.get();
        // Only these, and only where built in: the "all" calls would run outside programs.
        for (const auto enable :
             {archive_read_support_filter_rpm, archive_read_support_filter_xz, archive_read_support_filter_gzip,
              archive_read_support_filter_bzip2, archive_read_support_filter_zstd, archive_read_support_format_tar,
              archive_read_support_format_ar, archive_read_support_format_cpio,
              archive_read_support_format_zip_seekable})
            if (enable(reader) != ARCHIVE_OK)
                return refuse(Text::tr("This system's libarchive lacks a decoder that cuDNN's packages need."));
        lseek(m_file.get(), 0, SEEK_SET);
        const int opened = m_decoder->isCompressed() ? archive_read_open(reader, this, nullptr, supply, nullptr)
                                                     : archive_read_open_fd(reader, m_file.get(), 1 << 20);
        if (opened != ARCHIVE_OK)
            return whyUnreadable();
        archive_entry* entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN)
                return whyUnreadable();
            m_recognised = true;
            TRY(take(entry));
        }
        return requireProperEnd();
    }

private:
    static la_ssize_t supply(archive*, void* self, const void** buffer) {
        auto& reader = *static_cast<ArchiveReader*>(self);
        const auto piece = reader.m_decoder->next();
        reader.m_decodedBytes += piece ? piece->size() : 0;
        if (!piece)
            reader.m_damage = piece.error();
        if (!piece || !reader.tick())
            return -1;
        *buffer = piece->data();
        return std::ssize(*piece);
    }

    /// Reports progress, and returns whether to go on.
    bool tick() const {
        const std::uint64_t done = m_decoder->isCompressed()
                                       ? m_decoder->position()
                                       : static_cast<std::uint64_t>(lseek(m_file.get(), 0, SEEK_CUR));
        m_monitor.report({Text::tr("Unpacking"), std::min(done, m_size), m_size});
        return !m_monitor.isCancelled() && m_decodedBytes <= limits::unpackedBytes;
    }

    std::string bytesAt(std::uint64_t offset) const {
        std::string bytes(512, '\0');
        bytes.resize(static_cast<size_t>(
            std::max<ssize_t>(0, pread(m_file.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset)))));
        return bytes;
    }

    tl::unexpected<Error> tooLarge() const {
        return refuse(phrase(Text::tr("%1 holds far more than any cuDNN release."), m_shownAs),
                      Text::tr("Choose NVIDIA's own archive."));
    }

    tl::unexpected<Error> whyUnreadable() const {
        if (m_monitor.isCancelled())
            return cancelled();
        if (m_decodedBytes > limits::unpackedBytes)
            return tooLarge();
        const QString message = archive_error_string(m_archive.get());
        const std::string start = bytesAt(0);
        // A zip's index is at its end, so one that was cut short is not recognised at all.
        const bool cut =
            message.contains("trunc", Qt::CaseInsensitive) || (!m_recognised && start.starts_with("PK\3\4"));
        if (m_damage || cut || m_recognised)
            return damaged(m_shownAs, m_damage.value_or(cut ? Damage::CutShort : Damage::Corrupt));
        return notAnArchive(m_shownAs, start);
    }

    /// The checksum comes after the last member, and a plain tar that ends between members looks whole.
    Expected<> requireProperEnd() {
        const void* ignored = nullptr;
        for (la_ssize_t got = 1; m_decoder->isCompressed() && got != 0;)
            if ((got = supply(nullptr, this, &ignored)) < 0)
                return whyUnreadable();
        const bool plainTar = !m_decoder->isCompressed() && archive_filter_count(m_archive.get()) == 1 &&
                              (archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
        if (plainTar && bytesAt(m_size - 512) != std::string(512, '\0'))
            return damaged(m_shownAs, Damage::CutShort);
        return {};
    }

    Expected<Content> stage(archive_entry* entry, const Path& nearby = {}) {
        if (static_cast<std::uint64_t>(archive_entry_size(entry)) > limits::unpackedBytes)
            return tooLarge();
        const auto staged = TRY(StagedFile::create(static_cast<std::uint64_t>(archive_entry_size(entry)), nearby));
        const void* block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        la_int64_t written = 0;
        for (int status = ARCHIVE_OK; status != ARCHIVE_EOF;) {
            status = archive_read_data_block(m_archive.get(), &block, &size, &offset);
            // Even a warning is fatal here: it is how a zip's wrong CRC is told.
            if ((status != ARCHIVE_OK && status != ARCHIVE_EOF) || !tick())
                return whyUnreadable();
            if ((m_extracted.unpackedBytes +=
                 size + static_cast<std::uint64_t>(std::max<la_int64_t>(offset - written, 0))) > limits::unpackedBytes)
                return tooLarge();
            // A sparse member leaves out its runs of zeros.
            for (; written < offset; written += std::min<la_int64_t>(offset - written, 1 << 20))
                TRY(staged->append(
                    std::string(static_cast<size_t>(std::min<la_int64_t>(offset - written, 1 << 20)), '\0')));
            if (size > 0)
                TRY(staged->append({static_cast<const char*>(block), size}));
            written += static_cast<la_int64_t>(size);
        }
        return staged->finish();
    }

    Expected<Content> hold(archive_entry* entry) {
        std::string text(static_cast<size_t>(archive_entry_size(entry)), '\0');
        if (archive_read_data(m_archive.get(), text.data(), text.size()) != std::ssize(text))
            return whyUnreadable();
        return contentWith(std::move(text));
    }

    Expected<> take(archive_entry* entry) {
        const auto pathOrNone = [](const char* text) { return Path(text != nullptr ? text : ""); };
        const Path path = pathOrNone(archive_entry_pathname(entry));
        const Path symbolic = pathOrNone(archive_entry_symlink(entry));
        const Path hard = pathOrNone(archive_entry_hardlink(entry));
        // A distribution's package may rightly link its documents to an absolute path.
        const bool linkMatters =
            !symbolic.empty() && (m_depth == 0 || installer::isCudnnFileName(path.filename().native()));
        if (leavesArchive(path) || contains(path, Path("..")) || leavesArchive(hard) ||
            (linkMatters && leavesArchive(path.parent_path() / symbolic)))
            return refuse(phrase(Text::tr("%1 is unsafe: its entry %2 leads outside the archive."), m_shownAs, path),
                          Text::tr("NVIDIA's archives never do that. Download a fresh copy from NVIDIA."));
        ++m_extracted.memberCount;
        if (m_extracted.hasTooMany())
            return tooLarge();

        // ar may leave out a member's type.
        const bool isRegular =
            (archive_entry_filetype(entry) & ~AE_IFREG) == 0 && (hard.empty() || archive_entry_size(entry) > 0);
        if (isRegular && isNestedArchive(path, m_extracted)) {
            if (m_depth + 1 >= limits::nesting)
                return tooLarge();
            const Content nested = TRY(stage(entry));
            return gatherFromArchive(nested.source, m_shownAs, m_extracted, m_monitor, m_depth + 1);
        }
        if (!m_extracted.wants(path))
            return {};
        const bool isOneOfThousands = m_extracted.options.selection != Selection::Cudnn &&
                                      std::cmp_less(archive_entry_size(entry), limits::inMemory);
        if (isRegular)
            m_extracted.add(path, TRY(isOneOfThousands ? hold(entry) : stage(entry, m_extracted.options.nearby)));
        else if (!symbolic.empty() || !hard.empty())
            m_extracted.addLink(path, hard.empty() ? symbolic : hard.lexically_relative(path.parent_path()));
        return {};
    }

    installer::Fd m_file;
    std::uint64_t m_size;
    Path m_shownAs;
    ExtractedFiles& m_extracted;
    const Monitor& m_monitor;
    int m_depth;
    std::unique_ptr<Decoder> m_decoder;
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
    std::uint64_t m_decodedBytes = 0;
    std::optional<Damage> m_damage;
    bool m_recognised = false;
};

} // namespace

Expected<> gatherFromArchive(const Path& file, const Path& shownAs, ExtractedFiles& extracted, const Monitor& monitor,
                             int depth) {
    return ArchiveReader(TRY(explained(installer::openForReading(file))), shownAs, extracted, monitor, depth).read();
}

Expected<> gatherFromGrowingArchive(const Path& file, const Path& shownAs, const AwaitBytes& await,
                                    ExtractedFiles& extracted, const Monitor& monitor) {
    constexpr int longestMagic = 6;
    await(longestMagic);
    ArchiveReader reader(TRY(explained(installer::openForReading(file))), shownAs, extracted, monitor, 0);
    reader.follow(await);
    return reader.read();
}

} // namespace core
