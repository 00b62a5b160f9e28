// Command deadair-cli does everything in Dead Air that needs no display: it
// checks files, simulates games, works out odds, measures and draws tables.
package main

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strconv"

	"github.com/alecthomas/kong"

	"deadair/gamecore/ai"
	"deadair/internal/release"
	"deadair/internal/typeset"
	"deadair/maps"
)

// The exit codes.
const (
	success  = 0
	badInput = 1
	badUsage = 2
)

type commands struct {
	JSON    bool             `help:"Print the result as JSON."`
	Version kong.VersionFlag `help:"Show the version."`

	Episodes episodesCommand `cmd:"" help:"List the built-in episodes."`
	Seasons  seasonsCommand  `cmd:"" help:"List the built-in seasons."`
	Check    checkCommand    `cmd:"" help:"List the problems in episodes, maps, seasons, zips, casts and saves."`
	Simulate simulateCommand `cmd:"" help:"Play an episode or a season between computer players."`
	Odds     oddsCommand     `cmd:"" help:"Work out the exact odds of a roll."`
	Measure  measureCommand  `cmd:"" help:"Judge sight or find a path between two 25 mm bases."`
	Replay   replayCommand   `cmd:"" help:"Play a save's history through, and say how the game stands."`
	Render   renderCommand   `cmd:"" help:"Draw a map, an episode or a save as a picture."`
	Print    printCommand    `cmd:"" help:"Make a PDF for playing an episode on a real table."`
	Import   importCommand   `cmd:"" help:"Make a map of a Universal VTT file or a Tiled map."`
	Export   exportCommand   `cmd:"" help:"Write a table as a Universal VTT file, or as a plain picture."`
}

// usageError is a fault in the command line that parsing alone cannot see.
type usageError struct{ error }

func main() {
	typeset.UseSystemFonts()
	os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

// run carries out one command line and returns its exit code.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var cli commands
	helped := false
	parser := kong.Must(&cli,
		kong.Name("deadair-cli"),
		kong.Description("Dead Air without a display."),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		kong.Vars{"version": "deadair-cli " + release.Version(), "cores": strconv.Itoa(runtime.GOMAXPROCS(0)), "think": strconv.Itoa(ai.DefaultThink)},
		kong.BindFor(ctx),
	)
	command, err := parser.Parse(shieldPoints(args))
	out := &console{stdout, stderr, cli.JSON}
	switch {
	case helped:
		return success
	case err != nil:
		return fail(out, usageError{err})
	}
	if err := command.Run(out); err != nil {
		return fail(out, err)
	}
	return success
}

// fail explains an error and returns the exit code for it.
func fail(out *console, err error) int {
	if _, ok := errors.AsType[usageError](err); ok {
		out.warn("deadair-cli: " + err.Error() + "\nTry deadair-cli --help.")
		return badUsage
	}
	// Editors can jump to a problem only if its place starts the line.
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		out.warn(problems.Error())
	} else {
		out.warn("deadair-cli: " + err.Error())
	}
	return badInput
}
