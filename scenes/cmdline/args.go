// Package cmdline reads the game's command line.
package cmdline

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"deadair/internal/release"
	"deadair/internal/terminal"
)

// Exit statuses.
const (
	BadInput = 1
	BadUsage = 2
)

const usage = `Usage: deadair [FILE] [options]

Tabletop zombie skirmishes. With no arguments, opens the title screen.

  FILE            an episode or a season to set up, a save to resume,
                  a zip to install, or a map to edit or import
  --episode ID    set up a built-in episode, such as break-down
  --mode MODE     solo, hotseat or watch; starts the episode at once
  --editor        open the episode editor, on FILE or --episode if given
  --seed N        the number that decides every die (default: a random one)
  --data-dir DIR  where saves, episodes and settings are kept
  --reproduce     FILE is a crash report: repeat the clicks and keys that led to it
  --version       show the version
  -h, --help      show this help
`

// Args is the command line. What was not given is zero.
type Args struct {
	File, Episode, Mode, DataDir string
	Seed                         *uint64
	Editor, Reproduce            bool
	version                      bool
}

// Read returns the command line, or exits after showing the help or a mistake in it.
func Read() Args {
	args, err := parse(os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
		os.Exit(0)
	case err != nil:
		Report(fmt.Errorf("%w (see deadair --help)", err))
		os.Exit(BadUsage)
	case args.version:
		fmt.Println("deadair", release.Version())
		os.Exit(0)
	}
	return args
}

// Report prints an error.
func Report(err error) {
	fmt.Fprintln(os.Stderr, "deadair:", terminal.Harmless(err.Error()))
}

func parse(words []string) (args Args, err error) {
	flags := flag.NewFlagSet("deadair", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&args.Episode, "episode", "", "")
	flags.StringVar(&args.DataDir, "data-dir", "", "")
	flags.BoolVar(&args.Editor, "editor", false, "")
	flags.BoolVar(&args.Reproduce, "reproduce", false, "")
	flags.BoolVar(&args.version, "version", false, "")
	flags.Func("mode", "", func(mode string) error {
		args.Mode = mode
		if mode != "solo" && mode != "hotseat" && mode != "watch" {
			return errors.New("it must be solo, hotseat or watch")
		}
		return nil
	})
	flags.Func("seed", "", func(word string) error {
		seed, err := strconv.ParseUint(word, 10, 64)
		args.Seed = &seed
		if err != nil {
			return errors.New("it must be a whole number, from 0 to 18446744073709551615")
		}
		return nil
	})
	// Options may come on either side of the file.
	for err = flags.Parse(words); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		if args.File != "" {
			return args, fmt.Errorf("only one file can be opened, but %q is a second", flags.Arg(0))
		}
		args.File = flags.Arg(0)
	}
	if err == nil && args.File != "" && args.Episode != "" {
		err = errors.New("give a file or --episode, not both")
	}
	if err == nil && args.Editor && args.Mode != "" {
		err = errors.New("give --editor or --mode, not both")
	}
	if err == nil && args.Reproduce && (args.File == "" || args != Args{File: args.File, Reproduce: true}) {
		err = errors.New("give --reproduce a crash report, and nothing else")
	}
	return args, err
}
