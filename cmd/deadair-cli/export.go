package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"deadair/maps/exchange"
	"deadair/render/paint"
)

type exportCommand struct {
	File   string `arg:"" help:"A map, an episode, the id of a built-in one, or a save."`
	Output string `short:"o" required:"" placeholder:"FILE.uvtt" help:"The file to write: Universal VTT, or only its picture if the name ends in .png."`
	Force  bool   `help:"Replace a Universal VTT file that differs."`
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
	files := output{in.sources(), c.Force}
	if ending == ".png" {
		return files.replacePicture(c.Output, picture)
	}
	data, err := exchange.UVTT(in.Episode, picture)
	if err != nil {
		return err
	}
	return files.save(file{c.Output, data})
}
