package maps

import (
	"os"
	"path/filepath"

	"deadair/internal/disk"
	"deadair/maps/internal/raster"
)

// keptFolder holds the pictures of the saves beside it, each named by its sum.
const keptFolder = "pictures"

// KeepPicture makes sure that a folder of saves has a copy of the picture, if one
// is loaded. Only the first call writes, so that saving stays quick.
func (e *Episode) KeepPicture(saves string) error {
	p := e.Table.Picture
	dir := filepath.Join(saves, keptFolder)
	if p.Sum() == "" {
		return nil
	}
	if info, err := os.Lstat(filepath.Join(dir, string(p.sum))); err == nil && info.Size() == int64(len(p.data)) {
		return nil
	}
	if err := disk.MakeDir(dir); err != nil {
		return err
	}
	return disk.WriteIn(dir, string(p.sum), p.data)
}

// RecallPicture loads the copy that [Episode.KeepPicture] made. If that is lost
// or changed, the table keeps its plain ground: the game matters more.
func (e *Episode) RecallPicture(saves string, sum PictureSum) {
	if e.Table.Picture == nil {
		return
	}
	data, err := disk.ReadIn(saves, filepath.Join(keptFolder, filepath.Base(string(sum))), raster.MaxFileSize)
	if err != nil || sumOf(data) != sum {
		return
	}
	if p, err := pictureOf(e.Table.Picture.name, data); err == nil {
		e.Table.Picture = p
	}
}
