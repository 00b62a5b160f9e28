package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"deadair/internal/disk"
)

// output writes a command's files. A failed write leaves the old file.
type output struct {
	// sources are the files that the command reads. None is ever written over.
	sources []string
	// force lets [output.save] replace a file that differs.
	force bool
}

// check says why a file cannot be written, as far as can be known without its contents.
func (o output) check(name string) error {
	if folder, err := os.Stat(filepath.Dir(name)); err != nil || !folder.IsDir() {
		return fmt.Errorf("%s cannot be written: there is no folder %s", name, filepath.Dir(name))
	}
	target, err := os.Stat(name)
	if err != nil {
		return nil
	}
	for _, source := range o.sources {
		if info, err := os.Stat(source); err == nil && os.SameFile(info, target) {
			return fmt.Errorf("%s cannot be written: this command reads it; choose another name", name)
		}
	}
	return nil
}

// file is a name, and what to write there.
type file struct {
	name string
	data []byte
}

// save writes files that a person may have worked on. If any is there already and
// differs, none is written without force.
func (o output) save(files ...file) error {
	var changed []file
	for _, f := range files {
		old, err := disk.Read(f.name, int64(len(f.data)))
		if err == nil && bytes.Equal(old, f.data) {
			continue
		}
		if err := o.check(f.name); err != nil {
			return err
		}
		if !o.force && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s is there already, and differs from what would be written; choose another name, or replace it with --force", f.name)
		}
		changed = append(changed, f)
	}
	for _, f := range changed {
		if err := o.replace(f.name, f.data); err != nil {
			return err
		}
	}
	return nil
}

// replace writes a rendering, which can always be made again.
func (o output) replace(name string, data []byte) error {
	if err := o.check(name); err != nil {
		return err
	}
	if err := disk.Write(name, data); err != nil {
		return fmt.Errorf("%s cannot be written: %w", name, disk.Cause(err))
	}
	return nil
}

func (o output) replacePicture(name string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return o.replace(name, data.Bytes())
}
