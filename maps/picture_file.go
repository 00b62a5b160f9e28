package maps

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"deadair/maps/internal/raster"
)

// OpenPicture makes a ground of a picture that the user chose: see [NewPicture].
// Set it as an episode's Table.Picture. Its error is a [Problems].
func OpenPicture(path string) (*Picture, error) {
	data, err := readPicture(path, os.Stat, os.Open)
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
	data, err := readPictureIn(dir, name)
	var p *Picture
	if err == nil {
		p, err = pictureOf(name, data)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such picture in the episode's folder; put it there, or remove this line")
	}
	if err != nil {
		return Problem{Key: "table.picture", Cause: fmt.Sprintf("%q: %v", name, err)}
	}
	e.Table.Picture = p
	return nil
}

// readPictureIn follows no link out of the folder.
func readPictureIn(dir, name string) ([]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	data, err := readPicture(name, root.Stat, root.Open)
	return data, errors.Join(err, root.Close())
}

func readPicture(name string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) ([]byte, error) {
	unreadable := func(err error) error {
		if path, ok := errors.AsType[*fs.PathError](err); ok {
			err = path.Err
		}
		return fmt.Errorf("the picture cannot be read: %w", err)
	}
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, errors.New("the picture is not a plain file")
	case info.Size() > raster.MaxFileSize:
		return nil, fmt.Errorf("the picture is larger than the limit of %d MB", raster.MaxFileSize>>20)
	}
	file, err := open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, unreadable(err)
	}
	return data, nil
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
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// PlacePicture writes the picture, if one is loaded, into a folder that lacks it,
// and returns the episode to save there. That is e itself, unless the folder has
// another file of the picture's name: then a copy calls the picture something else.
func (e *Episode) PlacePicture(dir string) (*Episode, error) {
	p := e.Table.Picture
	if p.Sum() == "" {
		return e, nil
	}
	data, err := readPictureIn(dir, p.name)
	if bytes.Equal(data, p.data) {
		return e, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		p, e = new(*p), new(*e)
		p.name, e.Table.Picture = p.ownName(), p
	}
	if err := p.write(dir, p.name); err != nil {
		return nil, fmt.Errorf("saving the picture: %w", err)
	}
	return e, nil
}

// write replaces a file whole, and follows no link out of the folder.
func (p *Picture) write(dir, name string) (err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	partial := "." + rand.Text() + ".part"
	file, err := root.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(p.data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = root.Rename(partial, name)
	}
	if err != nil {
		return errors.Join(err, root.Remove(partial))
	}
	return nil
}
