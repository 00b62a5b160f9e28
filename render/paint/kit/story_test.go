package kit

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// depot returns the story in testdata. Under other rules than its own it has their usual casts.
func depot(rules maps.RulesID) *maps.Episode {
	e := must(maps.Open("testdata/depot.toml")).Episode
	if rules == e.Rules {
		return e
	}
	usual := must(rulesets.All().Find(rules)).Vocabulary().Usual
	clerk := e.Sides[0].Posts[0]
	clerk.Profile = usual.Extra
	e.Rules = rules
	e.Sides = slices.Clone(usual.Sides)
	e.Sides[0].Posts = []maps.Post{clerk}
	e.Triggers[2].Do[0].Profile = rulesOf(e).Components(e).Arrivals[0]
	e.Items = append(e.Items, maps.Item{ID: "clue", Style: "crate", At: e.Items[1].At.Add(e.Items[1].At).Sub(e.Switches[0].At)})
	return e
}

// saga is the depot with the longest texts allowed, and a great many triggers.
func saga() *maps.Episode {
	e := depot("zombietv")
	long := strings.Repeat("Ωμέγα Жуткий Ångström 🧟 ", 20)
	for i := range e.Objectives {
		e.Objectives[i].Text = long
		e.Objectives[i].When = slices.Repeat(e.Objectives[i].When, 40)
		e.Objectives[i].Shown = slices.Repeat(e.Objectives[i].Shown, 40)
	}
	for i := range 40 {
		e.Triggers = append(e.Triggers, maps.Trigger{ID: maps.ID(fmt.Sprint("t", i)), Name: strings.Repeat("W", 5*i), Do: slices.Repeat([]maps.Action{{Kind: maps.DoSay, Text: long}}, 1+i/39*20)})
	}
	return e
}

func kitOf(e *maps.Episode, sections ...Section) *kit {
	return must(newKit(rulesOf(e), e, Options{A4, sections}))
}

// textOf joins all the text of some sections.
func textOf(e *maps.Episode, sections ...Section) string {
	var pages []pdf.Drawing
	for _, c := range kitOf(e, sections...).chapters() {
		pages = append(pages, c.pages...)
	}
	return wording(pages)
}

func expectPhrases(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in: %s", phrase, text)
		}
	}
}

func TestTheStoryIsInPlainWordsUnderEveryRuleset(t *testing.T) {
	for _, rules := range rulesets.All() {
		e := depot(rules.ID())
		expectPhrases(t, textOf(e, Story),
			"Get the clerk out.", "3 points when the clerk has escaped, and the game ends",
			"When the generator is worked: the office door at (32, 9) is unlocked", "says “I thought you were one of them.”",
			"in the yard (zone C)", "a D6 shows 5 or more", "Turns held. The count starts at 0. 0 1 2 3", "An explosion")
		var sheet pdf.Drawing
		sheet.Stack(ink.Vec{}, kitOf(e).briefing(bodyWidth, 9))
		expectPhrases(t, wording([]pdf.Drawing{sheet}),
			"face down with its 2 blanks", "each of the office, the shed and the skips", "A switch, at (11, 21), on the roof", "has brought the fuel",
			"open only while it is turn 6 or later", "while the generator has been worked", "until a special rule has it join",
			"padlock", "3 points for “Get the clerk out”", "for winning in the usual way", "The objective “Get the clerk out” is won")
		if testing.Short() {
			break
		}
	}
}

func TestATriggerThatDoesSeveralThingsHasALineForEach(t *testing.T) {
	e := depot("zombietv")
	e.Triggers[1].Do = append(e.Triggers[1].Do, maps.Action{Kind: maps.DoNight, On: true})
	const want = "When a survivor comes within 2\" of the clerk:\n•\u00a0The clerk says “I thought you were one of them.”\n•\u00a0The clerk joins.\n•\u00a0The lights go out."
	if got := kitOf(e).rule(&e.Triggers[1]); got != want {
		t.Errorf("the rule is %q", got)
	}
}

func TestOnlyItsSlipTellsASecret(t *testing.T) {
	const secret = "ledgers have burnt"
	e := depot("zombietv")
	expectPhrases(t, textOf(e, Secrets), secret, "Secret objective 1", "Open it when “Clerk found” has happened", "the count of turns held is 3 or more")
	open := textOf(e, Sheet, Story, Map)
	expectPhrases(t, open, "the objective “Secret objective 1” has been won")
	if strings.Contains(open, secret) || strings.Contains(open, "3 or more") || strings.Contains(open, "(0, 0), ") {
		t.Errorf("the secret is out: %s", open)
	}
}

func TestAHiddenItemHasATokenForEachPlaceAndNoSpotOnTheMap(t *testing.T) {
	e := depot("zombietv")
	tokens := wording(kitOf(e).tokens())
	if keys, blanks := strings.Count(tokens, "Bus keys"), strings.Count(tokens, "NOT HERE"); keys != 3 || blanks != 2 || !strings.Contains(tokens, "Generator") {
		t.Errorf("there are %d tokens for the keys, and %d are blank: %s", keys, blanks, tokens)
	}
	if plan := textOf(e, Map); strings.Contains(plan, "Bus keys") || !strings.Contains(plan, "Skips a place to search, around (36, 30)") {
		t.Errorf("the map says: %s", plan)
	}
}

func TestEachSideHasItsOwnPagesInItsOwnColour(t *testing.T) {
	k := kitOf(depot("zombietv"), Casts)
	chapters := k.chapters()
	if len(chapters) != 2 || chapters[0].name != "Cast: Survivors" || strings.Contains(wording(chapters[0].pages), "Tank") {
		t.Fatalf("there are %d casts, of which the first is %q", len(chapters), chapters[0].name)
	}
	expectPhrases(t, wording(chapters[0].pages), "Sergeant Oduya", "The clerk", "waits to join")
	expectPhrases(t, wording(chapters[1].pages), "Zombie ×8", "the special rules bring on 6 more", "Tank")
	for _, side := range k.rules.Sides() {
		if c := paint.SideColour(side); fmt.Sprintf("%06x", k.sideColour(side.ID)) != fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) {
			t.Errorf("the %s are %06x on paper, and %v on the screen", side.ID, k.sideColour(side.ID), c)
		}
	}
}

func TestEveryModelHasAStandeeAsWideAsItsBase(t *testing.T) {
	e := depot("zombietv")
	e.Spawns = nil
	widths := map[int]int{}
	cutouts := kitOf(e).standeeCutouts()
	for _, d := range cutouts {
		widths[int(math.Round(2*d.Bounds().Half().X))]++
	}
	// The survivors, the clerk, the horde and the wave; and the Tank.
	if len(widths) != 2 || widths[25] != 4+1+8+6 || widths[40] != 1 {
		t.Errorf("the standees, by their widths in millimetres, are %v", widths)
	}
	expectPhrases(t, wording(cutouts), "Sergeant Oduya", "The clerk", "Zombie 14", "Tank")
}

func TestOnlyTheChosenSectionsArePrintedInTheirUsualOrder(t *testing.T) {
	e := depot("zombietv")
	var names []string
	for _, page := range kitOf(e, Secrets, Story, Story).pages() {
		names = append(names, page.Bookmark)
	}
	if !slices.Equal(names, []string{"Special rules", "Secrets"}) {
		t.Errorf("the pages are %q", names)
	}
	e.Objectives = nil
	e.Triggers = e.Triggers[:4]
	for want, sections := range map[string][]Section{`did you mean "cards"`: {"card"}, "nothing to print": {Secrets}} {
		if _, err := Write(io.Discard, rulesOf(e), e, Options{A4, sections}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("printing %q gave %v", sections, err)
		}
	}
}

func TestAnAuthorsTextStaysText(t *testing.T) {
	// In UTF-16, the Cyrillic has the bytes of brackets and a backslash.
	const harmless = `) Tj /JavaScript (\ ЩШќ {nb} %%EOF`
	const text = "\x1b\a\x00\u202e" + harmless
	e := depot("zombietv")
	e.Title = text
	e.Triggers[1].Name = text
	e.Triggers[1].Do[0].Text = text
	e.Objectives[0].Text = text
	e.Sides[0].Posts[0].Name = text
	if printed := textOf(e, Story); !strings.Contains(printed, "“"+harmless+"”") || strings.ContainsFunc(printed, unicode.IsControl) {
		t.Errorf("the page says %q", printed)
	}
	var file bytes.Buffer
	if _, err := Write(&file, rulesOf(e), e, Options{A4, []Section{Story}}); err != nil {
		t.Fatal(err)
	}
	_, stream, _ := bytes.Cut(file.Bytes(), []byte("stream\n"))
	page := must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(stream)))))
	shown, operators := splitStrings(page)
	if !strings.Contains(shown, "{nb}") || !strings.Contains(shown, "/JavaScript") || !regexp.MustCompile(`^[\w\s./\[\]*-]*$`).Match(operators) {
		t.Errorf("the page shows %q by %q", shown, operators)
	}
	if bytes.Contains(file.Bytes(), []byte("JavaScript")) {
		t.Error("the file has the text outside a string")
	}
}

// splitStrings parts a page's contents into its strings, decoded, and all else.
func splitStrings(page []byte) (shown string, operators []byte) {
	var units []uint16
	var text []byte
	for i, depth := 0, 0; i < len(page); i++ {
		switch c := page[i]; {
		case c == '(' && depth == 0:
			depth++
		case c == ')' && depth == 1:
			depth--
		case depth == 0:
			operators = append(operators, c)
		case c == '\\':
			i++
			text = append(text, page[i])
		default:
			text = append(text, c)
		}
	}
	for pair := range slices.Chunk(text, 2) {
		units = append(units, uint16(pair[0])<<8|uint16(pair[len(pair)-1]))
	}
	return string(utf16.Decode(units)), operators
}

func TestAnEpisodesOwnProfileIsPrintedOnlyIfItCanComeOn(t *testing.T) {
	source := string(must(os.ReadFile("testdata/depot.toml"))) + `
[[profile]]
id = "butcher"
like = "zombie"
name = "The Butcher"
rare = true
effects = ["rage"]
`
	if text := textOf(must(maps.Parse("depot", []byte(source))).Episode, Casts); strings.Contains(text, "Butcher") {
		t.Errorf("a rare profile that nothing names is listed: %s", text)
	}
	for _, naming := range [][2]string{{`spawn = "zombie"`, `spawn = "butcher"`}, {`id = "more",`, `id = "more", of = ["butcher"],`}} {
		e := must(maps.Parse("depot", []byte(strings.Replace(source, naming[0], naming[1], 1)))).Episode
		expectPhrases(t, textOf(e, Casts), "The Butcher", "Rage")
		if !slices.ContainsFunc(kitOf(e).standeeList(e.Sides[1]), func(entry castEntry) bool { return entry.name == "The Butcher" }) {
			t.Errorf("with %s he has no standee", naming[1])
		}
	}
}
