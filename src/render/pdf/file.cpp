#include "render/pdf/file.h"

#include <fmt/format.h>
#include <hpdf.h>
#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/hash.h"
#include "base/utf8.h"

namespace gridpress::render {
namespace {

ObjectId id_of(HPDF_Dict dictionary) { return dictionary->header.obj_id & 0xffffff; }

HPDF_STATUS write_bytes(HPDF_Stream out, std::string_view bytes) {
  return HPDF_Stream_Write(out, reinterpret_cast<const HPDF_BYTE*>(bytes.data()), bytes.size());
}

HPDF_STATUS append_to_string(HPDF_Stream out, const HPDF_BYTE* bytes, HPDF_UINT size) {
  try {
    static_cast<std::string*>(out->attr)->append(reinterpret_cast<const char*>(bytes), size);
    return HPDF_OK;
  } catch (const std::bad_alloc&) {
    return HPDF_SetError(out->error, HPDF_FAILD_TO_ALLOC_MEM, 0);
  }
}

}  // namespace

struct PdfFile::State {
  /// One zlib state for all streams: setting it up costs more than deflating a page.
  class Deflater {
   public:
    Deflater() {
      if (deflateInit(&stream_, Z_DEFAULT_COMPRESSION) != Z_OK) throw std::bad_alloc();
    }
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;
    ~Deflater() { deflateEnd(&stream_); }

    std::string operator()(std::string_view bytes) {
      deflateReset(&stream_);
      std::string packed(deflateBound(&stream_, bytes.size()), '\0');
      stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
      stream_.avail_in = bytes.size();
      stream_.next_out = reinterpret_cast<Bytef*>(packed.data());
      stream_.avail_out = packed.size();
      deflate(&stream_, Z_FINISH);
      packed.resize(stream_.total_out);
      return packed;
    }

   private:
    z_stream stream_{};
  };

  struct Object {
    HPDF_Dict dictionary = nullptr;
    std::string entries;
  };

  /// Later calls overwrite libharu's own record of what went wrong.
  static void record_error(HPDF_STATUS code, HPDF_STATUS, void* self) {
    auto* state = static_cast<State*>(self);
    if (state->first_error == HPDF_OK) state->first_error = code;
  }

  static State& of(HPDF_Dict dictionary) { return *static_cast<State*>(dictionary->error->user_data); }

  void check() const {
    const HPDF_STATUS code = first_error != HPDF_OK ? first_error : HPDF_GetError(document.get());
    if (code == HPDF_FAILD_TO_ALLOC_MEM) throw std::bad_alloc();
    if (code != HPDF_OK)
      throw Error(Failure::Unmet, {}, fmt::format("libharu failed with error {:#x}", code));
  }

  /// Has libharu write our entries into the dictionary. The trailer is object 0.
  ObjectId adopt(HPDF_Dict dictionary) {
    check();
    const ObjectId id = id_of(dictionary);
    objects.resize(std::max<std::size_t>(objects.size(), id + 1));
    objects[id].dictionary = dictionary;
    dictionary->write_fn = [](HPDF_Dict self, HPDF_Stream out) {
      return write_bytes(out, of(self).objects[id_of(self)].entries);
    };
    return id;
  }

  void fill(HPDF_Dict stream, std::string_view bytes, std::string_view entries) {
    const bool is_encoded = entries.find("/Filter") != entries.npos;
    const std::string packed = is_encoded ? std::string(bytes) : deflater(bytes);
    objects[adopt(stream)].entries = fmt::format("{}{}", entries, is_encoded ? "" : "/Filter/FlateDecode");
    // By default every stream takes at least 4 kB. A position at the buffer's end means "none yet".
    auto* memory = static_cast<HPDF_MemStreamAttr>(stream->stream->attr);
    memory->w_pos = memory->buf_siz = packed.size();
    write_bytes(stream->stream, packed);
    note(entries);
    note(packed);
    check();
  }

  void note(std::string_view bytes) {
    byte_count += bytes.size();
    fingerprint = combine(fingerprint, crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
  }

  HPDF_STATUS first_error = HPDF_OK;
  std::unique_ptr<_HPDF_Doc_Rec, decltype(&HPDF_Free)> document{HPDF_New(record_error, this), HPDF_Free};
  std::vector<Object> objects;
  Deflater deflater;
  std::uint64_t fingerprint = 0;
  std::size_t byte_count = 0;
};

std::string reference(ObjectId object) { return std::to_string(object) + " 0 R"; }

std::string utf16_hex(std::u32string_view text) {
  std::string hex;
  for (const std::uint32_t c : text) {
    hex += c <= 0xffff ? fmt::format("{:04X}", c)
                       : fmt::format("{:04X}{:04X}", 0xd800 + ((c - 0x10000) >> 10), 0xdc00 + (c & 0x3ff));
  }
  return hex;
}

std::string text_string(std::string_view text) {
  const bool is_plain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
  return is_plain ? byte_string(text) : "<FEFF" + utf16_hex(decode_utf8(text)) + ">";
}

std::string byte_string(std::string_view bytes) {
  std::string escaped = "(";
  for (const char byte : bytes) {
    if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') escaped += '\\';
    escaped += byte == '\r' ? 'r' : byte;
  }
  return escaped + ')';
}

PdfFile::PdfFile(Version version) : state_(std::make_unique<State>()) {
  HPDF_Doc document = state_->document.get();
  if (document == nullptr) throw std::bad_alloc();
  document->pdf_version = version == Version::Pdf13 ? HPDF_VER_13 : HPDF_VER_17;
  // One node of the page tree holds no more than 32,767 pages.
  HPDF_SetPagesConfiguration(document, 256);
  HPDF_Dict_RemoveElement(document->info, "Producer");
  for (HPDF_Dict dictionary : {document->catalog, document->info, document->trailer})
    state_->adopt(dictionary);
}

PdfFile::~PdfFile() = default;

ObjectId PdfFile::catalog() const { return id_of(state_->document->catalog); }

ObjectId PdfFile::info() const { return id_of(state_->document->info); }

ObjectId PdfFile::add_dictionary(std::string_view entries) {
  HPDF_Dict dictionary = HPDF_Dict_New(state_->document->mmgr);
  state_->check();
  HPDF_Xref_Add(state_->document->xref, dictionary);
  const ObjectId id = state_->adopt(dictionary);
  add_entries(id, entries);
  return id;
}

ObjectId PdfFile::add_stream(std::string_view bytes, std::string_view entries) {
  HPDF_Dict stream = HPDF_DictStream_New(state_->document->mmgr, state_->document->xref);
  state_->fill(stream, bytes, entries);
  return id_of(stream);
}

ObjectId PdfFile::add_page() {
  HPDF_Page page = HPDF_AddPage(state_->document.get());
  const ObjectId id = state_->adopt(page);
  // As text, and without the state for libharu's own drawing, a page takes a third less memory.
  auto* attributes = static_cast<HPDF_PageAttr>(page->attr);
  for (const char* key : {"Type", "MediaBox", "Contents", "Resources", "Parent"})
    HPDF_Dict_RemoveElement(page, key);
  HPDF_GState_Free(page->mmgr, std::exchange(attributes->gstate, nullptr));
  state_->objects[id].entries =
      fmt::format("/Type /Page\n/Contents {}\n/Parent {}\n", reference(id_of(attributes->contents)),
                  reference(id_of(attributes->parent)));
  return id;
}

void PdfFile::add_entries(ObjectId object, std::string_view entries) {
  state_->objects[object].entries += entries;
  state_->note(entries);
}

void PdfFile::set_page_content(ObjectId page, std::string_view content) {
  state_->fill(static_cast<HPDF_PageAttr>(state_->objects[page].dictionary->attr)->contents, content, {});
}

std::string PdfFile::save() {
  HPDF_Doc document = state_->document.get();
  const std::string id = fmt::format("<{:016X}{:016X}>", state_->fingerprint, mix(state_->fingerprint));
  add_entries(id_of(document->trailer), fmt::format("/ID[{0}{0}]", id));
  if (state_->objects[info()].entries.empty()) {
    document->trailer->before_write_fn = [](HPDF_Dict trailer) {
      return HPDF_Dict_RemoveElement(trailer, "Info");
    };
  }

  // Saving straight into the result spares a copy of the file. With room to spare it never has to move.
  constexpr std::size_t kBytesAroundAnObject = 150;
  std::string bytes;
  bytes.reserve(state_->byte_count + kBytesAroundAnObject * (state_->objects.size() + 2));
  document->stream = HPDF_CallbackWriter_New(document->mmgr, append_to_string, &bytes);
  HPDF_SaveToStream(document);
  state_->check();
  return bytes;
}

}  // namespace gridpress::render
