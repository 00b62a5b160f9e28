package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"deadair/maps/exchange"
	"deadair/render/paint"
)

type exportCommand struct {
	File   string `arg:"" help:"A map, an episode, the id of a built-in one, or a save."`
	Output string `short:"o" required:"" placeholder:"FILE.uvtt" help:"The file to write: Universal VTT, or only its picture if the name ends in .png."`
}

func (c *exportCommand) Run() error {
	ending := strings.ToLower(filepath.Ext(c.Output))
	if !slices.Contains([]string{".uvtt", ".dd2vtt", ".df2vtt", ".png"}, ending) {
		return usageError{fmt.Errorf("the name must end in .uvtt, .dd2vtt, .df2vtt or .png, which %q does not", c.Output)}
	}
	in, err := open(c.File)
	if err != nil {
		return err
	}
	if err := in.checkPicture(); err != nil {
		return err
	}
	picture := paint.Battlemap(in.Episode.Layout(), float64(exchange.PixelsPerInch(in.Episode)))
	var file bytes.Buffer
	if ending == ".png" {
		err = png.Encode(&file, picture)
	} else {
		var data []byte
		data, err = exchange.UVTT(in.Episode, picture)
		file.Write(data)
	}
	if err != nil {
		return err
	}
	return unwritten(c.Output, atomic.WriteFile(c.Output, &file))
}

// unwritten says why a file could not be written, if it could not.
func unwritten(name string, err error) error {
	if err == nil {
		return nil
	}
	if _, missing := os.Stat(filepath.Dir(name)); errors.Is(missing, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot be written: there is no folder %s", name, filepath.Dir(name))
	}
	return fmt.Errorf("%s cannot be written: %w", name, err)
}
