#include "draw/in_grey.h"

#include <map>
#include <memory>
#include <utility>
#include <variant>

#include "draw/inks.h"

namespace gridpress::draw {
namespace {

Canvas greyed(const Canvas& canvas, std::map<ImagePtr, ImagePtr>& grey_images) {
  Canvas grey;
  for (Item item : canvas.items()) {
    if (auto* shape = std::get_if<Shape>(&item)) {
      if (shape->fill) shape->fill = shape->fill->to_grey();
      if (shape->stroke) shape->stroke->color = shape->stroke->color.to_grey();
    } else if (auto* text = std::get_if<Text>(&item)) {
      text->color = text->color.to_grey();
    } else if (auto* picture = std::get_if<Picture>(&item)) {
      ImagePtr& image = grey_images[picture->image];
      if (!image) image = std::make_shared<const Image>(in_inks(*picture->image, Inks::Grey));
      picture->image = image;
    } else if (auto* placed = std::get_if<Placed>(&item)) {
      placed->group = make_group(greyed(*placed->group, grey_images));
    }
    grey.add(std::move(item));
  }
  return grey;
}

}  // namespace

Canvas in_grey(const Canvas& canvas) {
  std::map<ImagePtr, ImagePtr> grey_images;
  return greyed(canvas, grey_images);
}

}  // namespace gridpress::draw
