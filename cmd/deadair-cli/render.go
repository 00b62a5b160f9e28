package main

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
)

// A picture has usualPPI pixels to the inch, or fewer if that would make it too large.
const (
	usualPPI    = 40
	longestSide = 3840
)

type renderCommand struct {
	File   string `arg:"" help:"A map, an episode, the id of a built-in one, or a save."`
	Output string `short:"o" required:"" placeholder:"FILE.png" help:"The picture to write."`
}

func (c *renderCommand) Run() error {
	if err := checkPictureName(c.Output); err != nil {
		return usageError{err}
	}
	in, err := open(c.File)
	if err != nil {
		return err
	}
	if err := in.checkPicture(); err != nil {
		return err
	}
	picture, err := draw(in)
	if err != nil {
		return err
	}
	return output{sources: in.sources()}.replacePicture(c.Output, picture)
}

// checkPictureName also keeps a mistyped name from replacing an episode or a save.
func checkPictureName(name string) error {
	if !strings.EqualFold(filepath.Ext(name), ".png") {
		return fmt.Errorf("the picture is a PNG, so its name must end in .png, which %q does not", name)
	}
	return nil
}

func draw(in input) (picture *image.RGBA, err error) {
	ppi := min(usualPPI, longestSide/max(in.Episode.Table.Width, in.Episode.Table.Depth).Inches())
	if in.Episode.IsMap() {
		return paint.Still(in.Episode.Layout(), nil, nil, ppi), nil
	}
	g := in.game
	if g == nil {
		if g, err = deploy(in); err != nil {
			return nil, err
		}
	}
	return paint.Still(g.Layout(), g.Board(), g.Rules().Sides(), ppi), nil
}

// deploy plays an episode up to the start of its first turn.
func deploy(in input) (*gamecore.Game, error) {
	rules, err := in.rules()
	if err != nil {
		return nil, err
	}
	seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
	g, err := gamecore.New(rules, gamecore.Setup{Episode: in.Episode, Seats: seats, Seed: 1})
	for err == nil && g.Question() != nil && g.Board().Turn == 0 {
		err = g.Answer(g.Script(gamecore.Scripted))
	}
	return g, err
}
