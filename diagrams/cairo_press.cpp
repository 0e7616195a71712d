#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <stdexcept>
#include <unordered_map>

#include "diagrams/press.h"
#include "diagrams/room.h"

namespace tsumego::diagrams {
namespace {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};
template <typename T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;
using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Canvas = Owned<cairo_t, cairo_destroy>;

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
}

cairo_status_t append_to(void* bytes, const unsigned char* data, unsigned int length) {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
  return CAIRO_STATUS_SUCCESS;
}

/// Shapes text at one size, from which it is scaled. A book says the same things over and over,
/// so the results are kept.
class Typesetter {
 public:
  static constexpr double em = 100;

  struct Shaped {
    Owned<PangoLayout, g_object_unref> layout;
    double width = 0;
  };

  Typesetter() : context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context_.get(), options.get());
  }

  void use_language(const std::string& tag) {
    pango_context_set_language(context_.get(), pango_language_from_string(tag.c_str()));
  }

  /// Valid until the next call.
  const Shaped& shape(std::string_view text, bool bold) {
    constexpr std::size_t max_kept = 4096;
    auto& kept = kept_[bold ? 1 : 0];
    if (kept.size() == max_kept) kept.clear();
    const auto [entry, is_new] = kept.try_emplace(std::string(text));
    if (is_new) entry->second = shape_anew(entry->first, bold);
    return entry->second;
  }

  const std::string& text_without_font() const { return text_without_font_; }

 private:
  Shaped shape_anew(const std::string& text, bool bold) {
    check_room();
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(bold ? "DejaVu Sans,sans-serif Bold"
                                                : "DejaVu Sans,sans-serif"));
    pango_font_description_set_absolute_size(font.get(), em * PANGO_SCALE);
    Shaped shaped{Owned<PangoLayout, g_object_unref>(pango_layout_new(context_.get()))};
    pango_layout_set_font_description(shaped.layout.get(), font.get());
    pango_layout_set_text(shaped.layout.get(), text.data(), static_cast<int>(text.size()));
    int width = 0;
    pango_layout_get_size(shaped.layout.get(), &width, nullptr);
    shaped.width = pango_units_to_double(width);
    if (pango_layout_get_unknown_glyphs_count(shaped.layout.get()) > 0) text_without_font_ = text;
    return shaped;
  }

  Owned<PangoContext, g_object_unref> context_;
  std::array<std::unordered_map<std::string, Shaped>, 2> kept_;
  std::string text_without_font_;
};

class CairoPress final : public Press {
 public:
  void use_language(const std::string& tag) override { typesetter_.use_language(tag); }

  double ems(std::string_view text, bool bold) override {
    return typesetter_.shape(text, bold).width / Typesetter::em;
  }

  std::string png(const Drawing& drawing) override {
    check_room();
    const double scale = png_pixels_per_point * png_share(drawing);
    const auto pixels = [&](double length) { return static_cast<int>(std::ceil(length * scale)); };
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(drawing.size.x),
                                                     pixels(drawing.size.y)));
    const Canvas canvas(cairo_create(surface.get()));
    use(canvas.get(), Ink::white);
    cairo_paint(canvas.get());
    cairo_scale(canvas.get(), scale, scale);
    draw(canvas.get(), drawing);
    std::string bytes;
    check(cairo_surface_write_to_png_stream(surface.get(), append_to, &bytes));
    return bytes;
  }

  std::string pdf(const std::string& title, int page_count,
                  const std::function<Drawing(int)>& page) override {
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to, &bytes, 1, 1));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    for (int index = 0; index < page_count; ++index) {
      check_room();
      const Drawing drawing = page(index);
      cairo_pdf_surface_set_size(surface.get(), drawing.size.x, drawing.size.y);
      const Canvas canvas(cairo_create(surface.get()));
      draw(canvas.get(), drawing);
      cairo_show_page(canvas.get());
    }
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return bytes;
  }

  std::string text_without_font() const override { return typesetter_.text_without_font(); }

 private:
  static void use(cairo_t* canvas, Ink ink) {
    const auto channel = [&](unsigned shift) {
      return ((static_cast<std::uint32_t>(ink) >> shift) & 0xFFU) / 255.0;
    };
    cairo_set_source_rgb(canvas, channel(16), channel(8), channel(0));
  }

  void draw(cairo_t* canvas, const Drawing& drawing) {
    cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
    for (const Shape& shape : drawing.shapes) {
      std::visit(
          [&](const auto& kind) {
            use(canvas, kind.ink);
            this->draw(canvas, kind);
          },
          shape);
    }
    check(cairo_status(canvas));
  }

  static void draw(cairo_t* canvas, const Strokes& strokes) {
    for (const auto& [from, to] : strokes.segments) {
      cairo_move_to(canvas, from.x, from.y);
      cairo_line_to(canvas, to.x, to.y);
    }
    cairo_set_line_width(canvas, strokes.width);
    cairo_stroke(canvas);
  }

  /// A very short line with round ends is a disc, and takes 4 numbers in a PDF where arcs take 26.
  static void draw(cairo_t* canvas, const Discs& discs) {
    for (const Xy centre : discs.centres) {
      cairo_move_to(canvas, centre.x - 0.005, centre.y);
      cairo_line_to(canvas, centre.x + 0.005, centre.y);
    }
    cairo_save(canvas);
    // A PDF's reader draws the round ends, and Cairo only works them out to learn their extent.
    // Cairo drops a line that is much thinner than the tolerance.
    if (cairo_surface_get_type(cairo_get_target(canvas)) == CAIRO_SURFACE_TYPE_PDF) {
      cairo_set_tolerance(canvas, discs.radius);
    }
    cairo_set_line_width(canvas, 2 * discs.radius);
    cairo_stroke(canvas);
    cairo_restore(canvas);
  }

  static void draw(cairo_t* canvas, const Box& box) {
    cairo_rectangle(canvas, box.corner.x, box.corner.y, box.size.x, box.size.y);
    cairo_fill(canvas);
  }

  void draw(cairo_t* canvas, const Label& label) {
    const Typesetter::Shaped& shaped = typesetter_.shape(label.text, label.bold);
    const double scale = label.size / Typesetter::em;
    cairo_save(canvas);
    cairo_move_to(canvas, label.at.x - shaped.width * scale / 2, label.at.y);
    cairo_scale(canvas, scale, scale);
    pango_cairo_show_layout_line(canvas, pango_layout_get_line_readonly(shaped.layout.get(), 0));
    cairo_restore(canvas);
    cairo_new_path(canvas);
  }

  Typesetter typesetter_;
};

}  // namespace
}  // namespace tsumego::diagrams

tsumego::diagrams::Press* tsumego_new_press() { return new tsumego::diagrams::CairoPress; }
