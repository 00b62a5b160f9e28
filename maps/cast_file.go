package maps

import "deadair/maps/internal/form"

// MaxName is the most characters in a title or a name.
const MaxName = maxName

// Cast is one side's models, apart from any episode. It need not be legal.
type Cast struct {
	Title  string
	Rules  RulesID
	Side   SideID
	Models []Member
}

func (c *Cast) fields() []form.Field {
	return []form.Field{
		form.Version("format", CastFormat, "The version of the cast format."),
		form.Maybe("title", &c.Title, form.Text(maxName), "The name that players see."),
		form.Need("rules", &c.Rules, form.Word[RulesID](), "The ruleset."),
		form.Need("side", &c.Side, form.Word[SideID](), "One of the ruleset's sides."),
		form.Tables("model", &c.Models, (*Member).fields, MaxModels, "The members of the cast."),
	}
}

// Encode returns the cast as a file, with the comments of the file that it was read
// from, if any. It is an error if that could not be read again.
func (c *Cast) Encode(original []byte) ([]byte, error) {
	data := form.Write(c.fields())
	if f, err := ParseCast("", original); err == nil {
		data = revise(original, form.Write(f.Cast.fields()), data)
	}
	if _, err := ParseCast("", data); err != nil {
		return nil, err
	}
	return data, nil
}

// CastFile is a cast, and where each part of it was written.
type CastFile struct {
	Cast   Cast
	source File
}

// Locate is as [File.Locate].
func (f *CastFile) Locate(problems []Problem) Problems { return f.source.Locate(problems) }

// IsCast reports whether a file's contents are meant as a cast, rather than as
// an episode or a map.
func IsCast(data []byte) bool {
	if len(data) > MaxFileSize {
		return false
	}
	root, faults := form.Parse(data)
	if faults != nil || root.Child("table") != nil {
		return false
	}
	if side := root.Child("side"); side != nil {
		if _, several := side.Items(); !several {
			return true
		}
	}
	return root.Child("model") != nil
}

// ParseCast reads the contents of a cast file. Its error is a [Problems], in
// the order of the lines.
func ParseCast(name string, data []byte) (*CastFile, error) {
	f := &CastFile{source: File{Name: name}}
	if problems := f.read(data); len(problems) > 0 {
		return nil, f.Locate(problems)
	}
	return f, nil
}

func (f *CastFile) read(data []byte) []Problem {
	problems := f.source.parse(data, CastFormat)
	root := f.source.root
	if root != nil && root.Child("table") != nil {
		return []Problem{{Key: "table", Cause: "the file has a [table], so it is an episode or a map, not a cast"}}
	}
	if problems != nil {
		return problems
	}
	problems = problemsOf(form.Read(root, f.Cast.fields()))
	if len(problems) > form.MaxFaults {
		problems[form.MaxFaults].Cause = "there are more problems than these"
	}
	return problems
}

// OpenCast reads the cast file at a path. Its error is a [Problems].
func OpenCast(path string) (*CastFile, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return ParseCast(path, data)
}

// WithCasts returns a copy of the episode in which each cast plays instead of
// its side's ready one, with nothing filled in. See [HandOver] and [Episode.MissingParts].
func (e *Episode) WithCasts(casts ...Cast) *Episode {
	e = e.Clone()
	for _, c := range casts {
		if side := e.Side(c.Side); side != nil {
			side.Models, _ = HandOver(side.Models, c.Models)
			side.Fill = ""
		}
	}
	return e
}
