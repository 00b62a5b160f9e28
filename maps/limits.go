package maps

import (
	"deadair/maps/internal/form"
	"deadair/physics"
)

// The newest versions of the episode, cast and season formats. A file is
// written with the lowest version that can hold it.
const (
	Format       = 2
	CastFormat   = 1
	SeasonFormat = 1
)

// The limits of an episode file. docs/episode-format.md states them.
const (
	// MaxFileSize is in bytes.
	MaxFileSize = 8 << 20
	// MinTable and MaxTable bound a table's width and depth.
	MinTable = 2 * physics.Inch
	MaxTable = 240 * physics.Inch
	// MaxPieces counts terrain, and each section of a fortifiable obstacle.
	MaxPieces = 10_000
	// MaxModels counts the casts and posts of all sides, and the models that triggers bring on.
	MaxModels = 2000
	// MaxRatings bounds a budget or a spawn, and MaxShare a percentage of the other side.
	MaxRatings = 100_000
	MaxShare   = 1000
	// MaxTurns bounds the last turn, and MaxScore the points won or lost for a feat.
	MaxTurns = 1000
	MaxScore = 1000
	// MaxSynopsis is the most characters in a synopsis or a goal.
	MaxSynopsis = 5000
	// MaxThickness is a line's, and MaxHeight any piece's, in storeys.
	MaxThickness = 12 * physics.Inch
	MaxHeight    = 12
	// MaxOutline counts the points of one piece or zone, and MaxPoints those of all.
	MaxOutline = form.MaxList
	MaxPoints  = 100_000
	// MaxSides counts the sides of one episode.
	MaxSides = 16
	// MaxTriggers counts the triggers, MaxClauses the entries of one list of conditions
	// or actions, and MaxStory the conditions and actions of the whole episode.
	MaxTriggers = 2000
	MaxClauses  = 100
	MaxStory    = 20_000
	// MaxNesting is how many of not, any and all a condition can lie within.
	MaxNesting = 6
	// MaxCount bounds what is added to a counter, or asked of it.
	MaxCount = 1_000_000
	// MaxLine is the most characters in a line of dialogue or an objective's text.
	MaxLine = 500
	// MaxDesigns counts an episode's own profiles, and likewise its weapons. MaxCost bounds the cost of one.
	MaxDesigns = 200
	MaxCost    = 10_000
	// MaxChapters counts a season's episodes, and likewise its endings. MaxLinks counts the ways on from one episode.
	MaxChapters = 26
	MaxLinks    = 8
	// MaxEntries bounds the lists of tables that have no limit of their own.
	MaxEntries = 1000

	// overhang is how far past the table's edge an outline may reach.
	overhang = 24 * physics.Inch
	maxName  = 200
)
