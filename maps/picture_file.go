package maps

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"deadair/maps/internal/disk"
	"deadair/maps/internal/raster"
)

// OpenPicture makes a ground of a picture that the user chose: see [NewPicture].
// Set it as an episode's Table.Picture. Its error is a [Problems].
func OpenPicture(path string) (*Picture, error) {
	data, err := disk.Read(path, raster.MaxFileSize)
	var p *Picture
	if err == nil {
		p, err = NewPicture(data)
	}
	if err != nil {
		return nil, Problems{{File: path, Cause: err.Error()}}
	}
	return p, nil
}

// LoadPicture reads the picture that the episode names, if any, from its folder.
// [Open] has already done so. Its error is a [Problem].
func (e *Episode) LoadPicture(dir string) error {
	if e.Table.Picture == nil {
		return nil
	}
	name := e.Table.Picture.name
	data, err := disk.ReadIn(dir, name, raster.MaxFileSize)
	var p *Picture
	if err == nil {
		p, err = pictureOf(name, data)
	}
	if errors.Is(err, disk.ErrMissing) {
		err = errors.New("there is no such picture in the episode's folder; put it there, or remove this line")
	}
	if err != nil {
		return Problem{Key: "table.picture", Cause: fmt.Sprintf("%q: %v", name, err)}
	}
	e.Table.Picture = p
	return nil
}

// Save writes the episode's picture beside path, and then the episode. Each file
// is written whole or not at all.
func (e *Episode) Save(path string) error {
	placed, err := e.PlacePicture(filepath.Dir(path))
	if err != nil {
		return err
	}
	data, err := placed.Encode()
	if err != nil {
		return err
	}
	return WriteFile(path, data)
}

// WriteFile writes a file that the user has named, whole or not at all. It keeps
// an old file's permissions, gives a new one the usual ones, and follows a link.
func WriteFile(path string, data []byte) error { return disk.Replace(path, data) }

// PlacePicture writes the picture, if one is loaded, into a folder that lacks it,
// and returns the episode to save there. That is e itself, unless the folder has
// another file of the picture's name: then a copy calls the picture something else.
func (e *Episode) PlacePicture(dir string) (*Episode, error) {
	p := e.Table.Picture
	if p.Sum() == "" {
		return e, nil
	}
	data, err := disk.ReadIn(dir, p.name, raster.MaxFileSize)
	if bytes.Equal(data, p.data) {
		return e, nil
	}
	if !errors.Is(err, disk.ErrMissing) {
		p, e = new(*p), new(*e)
		p.name, e.Table.Picture = p.ownName(), p
	}
	if err := disk.WriteIn(dir, p.name, p.data); err != nil {
		return nil, fmt.Errorf("saving the picture: %w", err)
	}
	return e, nil
}
