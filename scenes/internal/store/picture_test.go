package store

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestSavesShareOneCopyOfTheGroundAndOpenWithoutIt(t *testing.T) {
	var data bytes.Buffer
	check(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 4, 4))))
	picture, err := maps.NewPicture(data.Bytes())
	check(t, err)
	plain := newGame(t, "Yard", 1)
	setup := plain.Setup()
	setup.Episode.Table.Picture = picture
	g, err := gamecore.New(plain.Rules(), setup)
	check(t, err)

	folder := Folder(t.TempDir())
	kept := filepath.Join(folder.saves(), "pictures", string(picture.Sum()))
	save := func() (string, os.FileInfo) {
		path, err := folder.Save(g)
		check(t, err)
		info, err := os.Stat(kept)
		check(t, err)
		return path, info
	}
	_, first := save()
	path, second := save()
	if !os.SameFile(first, second) {
		t.Error("the picture was written again")
	}
	loaded, err := Load(rulesets.All(), path)
	check(t, err)
	if !loaded.Layout().Picture.Equal(picture) {
		t.Error("the save has lost its ground")
	}
	check(t, os.Remove(kept))
	wantGame(t, path, g)
}
