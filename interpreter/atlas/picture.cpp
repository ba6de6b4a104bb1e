#include "atlas/picture.hpp"

#include <fmt/core.h>
#include <libexif/exif-data.h>
#include <stb_image.h>

#include <array>
#include <memory>

#include "atlas/error.hpp"
#include "support/base64.hpp"
#include "support/text.hpp"

namespace muster::atlas {
namespace {

// A phone's browser may refuse to show more.
constexpr int max_pixels_across = 12'000;
constexpr double max_pixels = 50e6;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view jpeg_signature = "\xff\xd8\xff";

const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

[[noreturn]] void refuse_as_damaged() {
  throw BadFile("the picture is damaged or cut short",
                "Copy it again, or open it in a picture editor and save it anew.");
}

std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
  if (at > bytes.size() || size > bytes.size() - at) refuse_as_damaged();
  std::size_t number = 0;
  for (const char byte : bytes.substr(at, size)) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

/// Without the chunks that hold text or Exif.
std::string plain_png(std::string_view bytes) {
  constexpr std::size_t framing = 12;
  std::string kept(png_signature);
  for (std::size_t at = kept.size();;) {
    const std::size_t size = number_at(bytes, at, 4) + framing;
    if (size > bytes.size() - at) refuse_as_damaged();
    const std::string_view type = bytes.substr(at + 4, 4);
    if (type != "eXIf" && !type.ends_with("Xt")) kept += bytes.substr(at, size);
    if (type == "IEND") return kept;
    at += size;
  }
}

/// Without the segments that hold Exif, XMP, IPTC or a comment, and whatever a phone has put after its end.
std::string plain_jpeg(std::string_view bytes) {
  constexpr std::size_t padding = 0xffff;
  constexpr std::size_t start_of_scan = 0xffda;
  std::string kept(bytes.substr(0, 2));
  std::size_t at = kept.size();
  for (std::size_t marker = 0; (marker = number_at(bytes, at, 2)) != start_of_scan;) {
    const std::size_t size = marker == padding ? 1 : 2 + number_at(bytes, at + 2, 2);
    if (marker != 0xffe1 && marker != 0xffed && marker != 0xfffe) kept += bytes.substr(at, size);
    at += size;
  }
  const std::size_t end = bytes.find("\xff\xd9", at);
  if (end == std::string_view::npos) refuse_as_damaged();
  return kept.append(bytes.substr(at, end + 2 - at));
}

int orientation_of(std::string_view jpeg) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> notes(
      exif_data_new_from_data(unsigned_bytes(jpeg), static_cast<unsigned>(jpeg.size())), exif_data_unref);
  const ExifEntry* entry =
      notes ? exif_content_get_entry(notes->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(notes.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace

Point Bitmap::size() const { return orientation > 4 ? Point{stored_size.y, stored_size.x} : stored_size; }

std::string Bitmap::upright() const {
  constexpr std::array<std::string_view, 8> matrices = {
      "1 0 0 1 0 0", "-1 0 0 1 {0} 0", "-1 0 0 -1 {0} {1}", "1 0 0 -1 0 {1}",
      "0 1 1 0 0 0", "0 1 -1 0 {1} 0", "0 -1 -1 0 {1} {0}", "0 -1 1 0 0 {0}"};
  return "matrix(" + fmt::format(fmt::runtime(matrices.at(orientation - 1)), stored_size.x, stored_size.y) +
         ")";
}

bool is_picture_file(std::string_view name) {
  const std::string folded = fold_text(name);
  return folded.ends_with(".png") || folded.ends_with(".jpg") || folded.ends_with(".jpeg");
}

Bitmap read_picture(std::string_view bytes) {
  const bool is_png = bytes.starts_with(png_signature);
  if (!is_png && !bytes.starts_with(jpeg_signature)) {
    throw BadFile("it is not a PNG or a JPEG",
                  "Open it in a picture editor, and save it as one of those. To rename it is not enough.");
  }
  const std::string plain = is_png ? plain_png(bytes) : plain_jpeg(bytes);
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(unsigned_bytes(plain), static_cast<int>(plain.size()), &width, &height,
                            nullptr) == 0)
    refuse_as_damaged();
  const Point size{static_cast<double>(width), static_cast<double>(height)};
  if (std::max(width, height) > max_pixels_across || size.x * size.y > max_pixels) {
    throw BadFile(
        fmt::format("it is {} by {} pixels, and a picture may have {} million, with {} along a side", width,
                    height, max_pixels / 1e6, max_pixels_across),
        "Scale it down in a picture editor. 3,000 pixels across is plenty.");
  }
  return {fmt::format("data:image/{};base64,{}", is_png ? "png" : "jpeg", to_base64(plain)), size,
          is_png ? 1 : orientation_of(bytes)};
}

}  // namespace muster::atlas
