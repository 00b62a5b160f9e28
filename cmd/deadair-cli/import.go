package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"deadair/maps/exchange"
)

type importCommand struct {
	File        string   `arg:"" help:"A Universal VTT file (.dd2vtt, .uvtt, .df2vtt) or a Tiled map (.tmx, .tmj, .json)."`
	Output      string   `short:"o" required:"" placeholder:"FILE.toml" help:"The map to write. Its picture goes beside it."`
	Scale       *float64 `placeholder:"INCHES" help:"The size of one square. The default is the least, from 1 up, at which a 25 mm base passes the doors and corridors."`
	Layer       []string `sep:"none" placeholder:"NAME=ROLE" help:"Say what a Tiled layer is: auto, picture, none, or a kind of terrain such as wall or water. Give it once for each layer."`
	AllowFolder []string `sep:"none" placeholder:"DIR" help:"Also read the map's tilesets, templates and pictures from this folder. Give it once for each folder."`
	NoPicture   bool     `help:"Leave out the picture."`
	AllDoors    bool     `help:"Make doors of open portals, and not windows."`
	Force       bool     `help:"Replace a map, or its picture, that differs."`
}

func (c *importCommand) Run(out *console) error {
	options, err := c.options()
	if err != nil {
		return usageError{err}
	}
	imported, err := exchange.Import(c.File, options)
	if err == nil {
		if err := c.save(imported); err != nil {
			return err
		}
	}
	if imported != nil {
		explainImport(out, imported)
	}
	return err
}

func (c *importCommand) options() (exchange.Options, error) {
	o := exchange.Options{NoPicture: c.NoPicture, AllDoors: c.AllDoors, Layers: map[string]exchange.Role{}, Folders: c.AllowFolder}
	if !strings.EqualFold(filepath.Ext(c.Output), ".toml") {
		return o, fmt.Errorf("the map's name must end in .toml, which %q does not", c.Output)
	}
	if c.Scale != nil {
		o.Scale = *c.Scale
		if !(o.Scale > 0) {
			return o, fmt.Errorf("--scale must be a number of inches above 0, not %g", o.Scale)
		}
	}
	for _, pair := range c.Layer {
		at := strings.LastIndex(pair, "=") // a layer's name may have one too
		if at < 0 {
			return o, fmt.Errorf("--layer takes NAME=ROLE, such as Walls=wall, not %q", pair)
		}
		role, err := exchange.ParseRole(pair[at+1:])
		if err != nil {
			return o, fmt.Errorf("--layer: %w", err)
		}
		o.Layers[pair[:at]] = role
	}
	for _, dir := range c.AllowFolder {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return o, fmt.Errorf("--allow-folder: there is no folder %s", dir)
		}
	}
	return o, nil
}

// explainImport says what was made of a map, and which flags would make more of it.
func explainImport(out *console, imported *exchange.Imported) {
	for _, note := range imported.Notes {
		out.warn(note)
	}
	if len(imported.Layers) > 0 {
		var rows columns
		for _, l := range imported.Layers {
			rows = append(rows, [2]string{"  " + l.Name, fmt.Sprintf("%-8s  %s", l.Role, l.Summary())})
		}
		out.warn("The layers, from the bottom up. To change one, give --layer NAME=ROLE.\n" + rows.String())
	}
	if imported.Suggested > 0 {
		out.warn(fmt.Sprintf("To make room, import it again with --scale %g.", imported.Suggested))
	}
	for _, dir := range imported.Outside {
		out.warn(fmt.Sprintf(`The map uses files in another folder. To read them, import it again with --allow-folder "%s".`, dir))
	}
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
