//! A spreadsheet's rows, and which of its columns hold the names.

use super::name::{likeness, tidied};

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// The header is looked for in so many rows, since a title may stand above it.
const MOST_TITLE_ROWS: usize = 10;

/// The words of a heading over names, in the page's four languages.
const NAME_WORDS: &str = "name names nom noms nome nomes izina amazina";
/// These may also say, in each row, what that person is.
const PERSON_WORDS: &str = "player players pupil pupils student students participant participants \
    joueur joueurs élève élèves jogador jogadores aluno alunos participante participantes \
    umukinnyi abakinnyi umunyeshuri abanyeshuri";
/// The words of a heading over part of a name.
const PART_WORDS: &str =
    "surname forename firstname lastname prénom prénoms prenom postnom sobrenome apelido";
/// These make a heading only beside another word, since a player may be called Given.
const WHICH_PART_WORDS: &str = "first last given family middle other others christian \
    famille autres post primeiro último outros";
const FILLER_WORDS: &str = "full s of and et de du l complet e do completo y fullname";

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Name,
    PartOfName,
    Person,
}

fn heading(cell: &str) -> Option<Heading> {
    let text = likeness(cell);
    let words: Vec<&str> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_known = |word: &&str| {
        [NAME_WORDS, PERSON_WORDS, PART_WORDS, WHICH_PART_WORDS, FILLER_WORDS]
            .iter()
            .any(|list| is_in(list, word))
    };
    if !words.iter().all(is_known) {
        None
    } else if has(PART_WORDS) || (has(NAME_WORDS) && has(WHICH_PART_WORDS)) {
        Some(Heading::PartOfName)
    } else if has(NAME_WORDS) {
        Some(Heading::Name)
    } else {
        has(PERSON_WORDS).then_some(Heading::Person)
    }
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// "Name" makes a header anywhere. "Student" does so only under titles, and if no other kind of row has it there.
fn is_header(rows: &[Vec<String>], at: usize) -> bool {
    let row = &rows[at];
    let is_title = |above: &Vec<String>| {
        filled(above).count() < filled(row).count().max(2) || filled(above).any(|cell| cell.ends_with(':'))
    };
    let is_repeated = |column| rows.iter().any(|other| other != row && other.get(column) == row.get(column));
    (0..row.len()).any(|column| match heading(&row[column]) {
        Some(Heading::Person) => rows[..at].iter().all(is_title) && !is_repeated(column),
        other => other.is_some(),
    })
}

pub struct Sheet {
    titles: Vec<Vec<String>>,
    header: Option<Vec<String>>,
    /// Below the header. None is empty.
    rows: Vec<Vec<String>>,
}

impl Sheet {
    /// A text that is no table has one column.
    pub fn read(text: &str) -> Sheet {
        // Excel may name its delimiter on a line of its own.
        let is_row = |line: &&str| !line.trim_start_matches('\u{feff}').starts_with("sep=");
        let lines: Vec<&str> = text.split(['\r', '\n', '\u{2028}']).filter(is_row).collect();

        let tables = DELIMITERS.map(|delimiter| Sheet::of_rows(split(&lines.join("\n"), delimiter)));
        let table = tables.into_iter().filter(Sheet::is_table).min_by_key(|sheet| sheet.header.is_none());
        table.unwrap_or_else(|| {
            Sheet::of_rows(lines.iter().map(|line| vec![tidied(&unquoted(line))]).collect())
        })
    }

    fn of_rows(mut rows: Vec<Vec<String>>) -> Sheet {
        rows.retain(|row| filled(row).next().is_some());
        let headers: Vec<usize> =
            (0..rows.len().min(MOST_TITLE_ROWS)).filter(|&at| is_header(&rows, at)).collect();
        let Some(&first) = headers.first() else { return Sheet { titles: Vec::new(), header: None, rows } };
        // A title such as "Players" may stand above the header itself.
        let mut at = first;
        if filled(&rows[first]).count() == 1 {
            at = headers.into_iter().find(|&later| rows[later] != rows[first]).unwrap_or(first);
        }

        let titles = rows.drain(..at).collect();
        let header = rows.remove(0);
        // A list repeats its header for each page or class.
        let headed: Vec<usize> =
            (0..header.len()).filter(|&column| heading(&header[column]).is_some()).collect();
        rows.retain(|row| headed.iter().any(|&column| row.get(column) != header.get(column)));
        Sheet { titles, header: Some(header), rows }
    }

    /// The lines with words in them that give no name from these columns, but for a table's header.
    pub fn left_out(&self, columns: &[usize]) -> Vec<String> {
        let lone_heading = self.header.iter().filter(|_| !self.is_table());
        let nameless = self.rows.iter().filter(|row| name_in(row, columns).is_none());
        let rows = self.titles.iter().chain(lone_heading).chain(nameless);
        let lines = rows.map(|row| filled(row).collect::<Vec<_>>().join(" "));
        lines.filter(|line| line.contains(char::is_alphabetic)).collect()
    }

    pub fn is_table(&self) -> bool {
        match &self.header {
            Some(header) => header.len() > 1,
            None => {
                self.rows.len() > 1
                    && 4 * self.rows.iter().filter(|row| row.len() > 1).count() > 3 * self.rows.len()
            }
        }
    }

    /// The columns that have letters in them, or the only one.
    pub fn text_columns(&self) -> Vec<usize> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let has_letters = |&column: &usize| {
            let mut cells = self.rows.iter().filter(|row| row.len() > 1).filter_map(|row| row.get(column));
            width == 1 || cells.any(|cell| cell.contains(char::is_alphabetic))
        };
        (0..width).filter(has_letters).collect()
    }

    /// `None` if that cannot be told.
    pub fn name_columns(&self) -> Option<Vec<usize>> {
        let columns = self.text_columns();
        let Some(header) = self.header.as_ref().filter(|_| self.is_table() && !columns.is_empty()) else {
            return (columns.len() <= 1).then_some(columns);
        };
        // A comma within a name has moved that row's cells.
        if columns.iter().any(|&column| column >= header.len()) {
            return None;
        }

        let named: Vec<usize> =
            columns.iter().copied().filter(|&column| heading(&header[column]).is_some()).collect();
        let has_part = named.iter().any(|&column| heading(&header[column]) == Some(Heading::PartOfName));
        let wanted = if has_part && columns.len() > 1 { 2 } else { 1 };
        (named.len() == wanted).then_some(named)
    }

    /// The heading and the first few cells.
    pub fn sample(&self, column: usize) -> Vec<String> {
        let cells = self.header.iter().chain(&self.rows).filter_map(|row| row.get(column));
        cells.filter(|cell| !cell.is_empty()).take(3).cloned().collect()
    }

    pub fn names(&self, columns: &[usize]) -> Vec<String> {
        self.rows.iter().filter_map(|row| name_in(row, columns)).collect()
    }
}

/// The cells of these columns as one text. A line that is typed under a table has no columns, and is all name.
fn name_in(row: &[String], columns: &[usize]) -> Option<String> {
    let cells: Vec<&str> = match row {
        [line] if line.contains(char::is_alphabetic) => vec![line],
        _ => columns.iter().filter_map(|&column| Some(row.get(column)?.as_str())).collect(),
    };
    let is_total = filled(row).any(|cell| likeness(cell).trim_end_matches([' ', ':']) == "total");
    Some(tidied(&cells.join(" "))).filter(|name| !name.is_empty() && !is_total)
}

fn split(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().map(|record| record.iter().map(tidied).collect()).collect()
}

/// A spreadsheet quotes a cell that has a comma, even in a single column.
fn unquoted(line: &str) -> String {
    let line = tidied(line);
    let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.map_or(line.clone(), |inner| inner.replace("\"\"", "\""))
}
