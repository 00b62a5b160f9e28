package maps

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"deadair/internal/disk"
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
func (e *Episode) LoadPicture(dir string) error { return e.loadPicture(Folder(dir)) }

func (e *Episode) loadPicture(beside Source) error {
	if e.Table.Picture == nil {
		return nil
	}
	name := e.Table.Picture.name
	p, err := readPicture(beside, name)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such picture in the episode's folder; put it there, or remove this line")
	}
	if err != nil {
		return pictureProblem(name, err)
	}
	e.Table.Picture = p
	return nil
}

// CheckPicture decodes the ground, if one is loaded, and says what is wrong with it.
// Opening an episode reads only the picture's header.
func (e *Episode) CheckPicture() []Problem {
	p := e.Table.Picture
	if p.Sum() == "" {
		return nil
	}
	if _, err := p.Image(1); err != nil {
		return []Problem{pictureProblem(p.name, err)}
	}
	return nil
}

func pictureProblem(name string, err error) Problem {
	return Problem{Key: "table.picture", Cause: fmt.Sprintf("%q: %v", name, err)}
}

func readPicture(beside Source, name string) (*Picture, error) {
	data, err := beside(name, raster.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return pictureOf(name, data)
}

// PlacePicture writes the picture, if one is loaded, into a folder that lacks it,
// and returns the episode to save there. It replaces no file: if another has the
// picture's name, a copy of the episode calls the picture something else.
func (e *Episode) PlacePicture(dir string) (*Episode, error) {
	p := e.Table.Picture
	if p.Sum() == "" {
		return e, nil
	}
	name, own := p.name, p.ownName()
	for n := 1; disk.Exists(filepath.Join(dir, name)); n++ {
		if there, _ := readPicture(Folder(dir), name); there.Sum() == p.sum {
			return e.withPictureNamed(name), nil
		}
		name = own
		if ending := filepath.Ext(own); n > 1 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(own, ending), n, ending)
		}
	}
	if err := disk.WriteIn(dir, name, p.data); err != nil {
		return nil, fmt.Errorf("saving the picture: %w", disk.Cause(err))
	}
	return e.withPictureNamed(name), nil
}

func (e *Episode) withPictureNamed(name string) *Episode {
	renamed := *e
	picture := *e.Table.Picture
	picture.name = name
	renamed.Table.Picture = &picture
	return &renamed
}
