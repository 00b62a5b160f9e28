package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint/kit"
)

type printCommand struct {
	File     string        `arg:"" help:"A map, an episode, the id of a built-in one, or a save."`
	Output   string        `short:"o" required:"" placeholder:"FILE.pdf" help:"The PDF to write."`
	Paper    kit.Paper     `enum:"a4,letter" default:"a4" help:"The size of the pages: a4 or letter."`
	Sections []kit.Section `enum:"episode,story,secrets,map,casts,reference,cards,tokens,standees,cabin" placeholder:"SECTION" help:"Print only these, of: ${enum}."`
}

func (c *printCommand) Run(out *console) error {
	// This also keeps a slip of the hand from overwriting an episode or a save.
	if !strings.EqualFold(filepath.Ext(c.Output), ".pdf") {
		return usageError{fmt.Errorf("the kit is a PDF, so its name must end in .pdf, which %q does not", c.Output)}
	}
	in, err := open(c.File)
	if err != nil {
		return err
	}
	if err := in.checkPicture(); err != nil {
		return err
	}
	var rules gamecore.Ruleset
	if !in.Episode.IsMap() {
		if rules, err = in.rules(); err != nil {
			return err
		}
	}
	var pdf bytes.Buffer
	missing, err := kit.Write(&pdf, rules, in.Episode, kit.Options{Paper: c.Paper, Sections: c.Sections})
	if err != nil {
		return err
	}
	if err := (output{sources: in.sources()}).replace(c.Output, pdf.Bytes()); err != nil {
		return err
	}
	if len(missing) > 0 {
		out.warn(fmt.Sprintf("deadair-cli: wrote %s, but no font here has these letters:\n%s\n%s", c.Output, missing, kit.MissingAdvice))
	}
	return nil
}
