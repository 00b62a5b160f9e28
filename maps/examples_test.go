package maps

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEveryFileInExamplesIsListed(t *testing.T) {
	var listed []string
	for _, example := range Examples() {
		listed = append(listed, "examples/"+string(example.ID)+".toml")
	}
	files, err := fs.Glob(embedded, "examples/*")
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(listed)), files) {
		t.Errorf("the list is %q, and the files are %q: %v", listed, files, err)
	}
}

func TestAnExampleMeansTheSameOnceItIsWrittenAfresh(t *testing.T) {
	for _, example := range Examples() {
		data, err := example.Episode.Encode()
		if err != nil {
			t.Fatal(err)
		}
		again, err := Parse(string(example.ID), data)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(example.Episode, again.Episode); diff != "" {
			t.Errorf("%s: %s", example.ID, diff)
		}
	}
}

// The manual has a section for each example, which links to its file and quotes whole tables of it.
func TestTheManualQuotesEachExampleAsItIs(t *testing.T) {
	manual, err := os.ReadFile("../docs/stories.md")
	if err != nil {
		t.Fatal(err)
	}
	quotes := regexp.MustCompile("(?s)```toml\n(.*?)\n```")
	for _, example := range Examples() {
		_, section, _ := strings.Cut(string(manual), "\n## "+example.Shows+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		link := "[" + example.Episode.Title + "](../maps/examples/" + string(example.ID) + ".toml)"
		excerpt := quotes.FindStringSubmatch(section)
		if excerpt == nil || !strings.Contains(section, link) {
			t.Errorf("there is no section %q with %s and an excerpt", example.Shows, link)
			continue
		}
		tables := strings.Split(strings.TrimSpace(string(example.Source())), "\n\n")
		for table := range strings.SplitSeq(excerpt[1], "\n\n") {
			if !slices.Contains(tables, table) {
				t.Errorf("%s.toml does not have\n%s", example.ID, table)
			}
		}
	}
}
