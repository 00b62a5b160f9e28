package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"deadair/maps/exchange"
)

type importCommand struct {
	File      string   `arg:"" help:"A Universal VTT file (.dd2vtt, .uvtt, .df2vtt) or a Tiled map (.tmx, .tmj, .json)."`
	Output    string   `short:"o" required:"" placeholder:"FILE.toml" help:"The map to write. Its picture goes beside it."`
	Scale     *float64 `placeholder:"INCHES" help:"The size of one square. The default is 1."`
	NoPicture bool     `help:"Leave out the picture."`
	AllDoors  bool     `help:"Make doors of open portals, and not windows."`
	Force     bool     `help:"Replace a map, or its picture, that differs."`
}

func (c *importCommand) Run(out *console) error {
	if !strings.EqualFold(filepath.Ext(c.Output), ".toml") {
		return usageError{fmt.Errorf("the map's name must end in .toml, which %q does not", c.Output)}
	}
	options := exchange.Options{NoPicture: c.NoPicture, AllDoors: c.AllDoors}
	if c.Scale != nil {
		options.Scale = *c.Scale
		if !(options.Scale > 0) {
			return usageError{fmt.Errorf("--scale must be a number of inches above 0, not %g", options.Scale)}
		}
	}
	imported, err := exchange.Import(c.File, options)
	if err != nil {
		return err
	}
	if err := c.save(imported); err != nil {
		return err
	}
	for _, note := range imported.Notes {
		out.warn(note)
	}
	if imported.Suggested > 0 {
		out.warn(fmt.Sprintf("To make room, import it again with --scale %g.", imported.Suggested))
	}
	return nil
}

// save writes the picture first, so that no map names one that is missing.
func (c *importCommand) save(imported *exchange.Imported) error {
	text, err := imported.Episode.EncodeSound()
	if err != nil {
		return problem(c.File, "the map could not be opened again: "+err.Error())
	}
	files := output{imported.Sources, c.Force}
	if err := files.check(c.Output); err != nil {
		return err
	}
	if p := imported.Episode.Table.Picture; p != nil {
		return files.save(file{filepath.Join(filepath.Dir(c.Output), p.Name()), p.File()}, file{c.Output, text})
	}
	return files.save(file{c.Output, text})
}
