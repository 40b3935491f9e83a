#pragma once

#include "raster/output/film.hpp"
#include "raster/output/sink.hpp"
#include "raster/output/timing.hpp"

namespace hazumi {

/// How many columns make a sheet of these frames about square. Throws if it would be too large.
int sheet_columns(const Film& film, const Ticks& ticks, int gutter);

/// Where the atlas of the sheet at `path` goes.
std::string atlas_path(const std::string& path);

/// Throws if some other program's file is there. The user did not name it, and would not expect to
/// lose it.
void check_atlas_is_ours(const std::string& atlas);

/// The frames in a wrapped grid in one PNG file, and beside it a JSON atlas in the form that
/// PixiJS, Phaser and hazumi itself load.
class SheetSink : public Sink {
 public:
  /// `animation` names the sequence in the atlas. A gutter is so many clear pixels between frames.
  SheetSink(const std::string& path, const Film& film, const Timing& timing, std::string animation,
            int gutter);

  void prepare(Parcel& parcel, Easel& easel) const override { parcel.payload = easel.image(); }
  void append(Parcel& parcel) override;
  void end_of_frames() override;
  std::vector<OutputFile*> files() override { return {&image_file_, &atlas_file_}; }

 private:
  Rect cell(int index) const;
  void write_atlas();

  std::string path_;
  const Film& film_;
  Timing timing_;
  std::string animation_;
  int gutter_;
  int columns_;
  Image sheet_;
  OutputFile image_file_;
  OutputFile atlas_file_;
};

}  // namespace hazumi
