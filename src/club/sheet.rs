//! A spreadsheet's rows, and which of its columns hold the names.

use super::name::{likeness, tidied};

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// The header is looked for in so many rows, since a title may stand above it.
const MOST_TITLE_ROWS: usize = 10;

/// The words of a heading over names, in the page's four languages.
const NAME_WORDS: &str = "name names player players pupil pupils student students participant participants \
    nom noms joueur joueurs élève élèves nome nomes jogador jogadores aluno alunos participante participantes \
    izina amazina umukinnyi abakinnyi umunyeshuri abanyeshuri";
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
}

fn heading(cell: &str) -> Option<Heading> {
    let text = likeness(cell);
    let words: Vec<&str> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let has = |list| words.iter().any(|word| is_in(list, word));
    let is_known = |word: &&str| {
        [NAME_WORDS, PART_WORDS, WHICH_PART_WORDS, FILLER_WORDS].iter().any(|list| is_in(list, word))
    };
    if !words.iter().all(is_known) {
        None
    } else if has(PART_WORDS) || (has(NAME_WORDS) && has(WHICH_PART_WORDS)) {
        Some(Heading::PartOfName)
    } else {
        has(NAME_WORDS).then_some(Heading::Name)
    }
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// Whether this row has a heading over names, and only titles above it.
fn is_header(rows: &[Vec<String>], at: usize) -> bool {
    let row = &rows[at];
    let width = filled(row).count();
    let is_title = |above: &Vec<String>| {
        filled(above).count() < width.max(2) || filled(above).any(|cell| cell.ends_with(':'))
    };
    // "Student" may say what each person is. A header comes again only whole.
    let is_repeated = |column| rows.iter().any(|other| other != row && other.get(column) == row.get(column));
    let is_heading = |column: usize| heading(&row[column]).is_some() && !is_repeated(column);
    rows[..at].iter().all(is_title) && (0..row.len()).any(is_heading)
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
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let headers: Vec<usize> =
            (0..rows.len().min(MOST_TITLE_ROWS)).filter(|&at| is_header(&rows, at)).collect();
        let Some(&first) = headers.first() else { return Sheet { titles: Vec::new(), header: None, rows } };
        // A title such as "Players" may stand above the header itself.
        let is_title = filled(&rows[first]).count() == 1;
        let at = headers.into_iter().find(|&at| is_title && rows[at] != rows[first]).unwrap_or(first);

        let titles = rows.drain(..at).collect();
        let header = rows.remove(0);
        // A printed list repeats its header on each page.
        rows.retain(|row| *row != header);
        Sheet { titles, header: Some(header), rows }
    }

    /// The lines above the names, but for a table's header.
    pub fn left_out(&self) -> Vec<String> {
        let lone_heading = self.header.iter().filter(|_| !self.is_table());
        self.titles.iter().chain(lone_heading).map(|row| filled(row).collect::<Vec<_>>().join(" ")).collect()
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
            width == 1
                || self
                    .rows
                    .iter()
                    .filter_map(|row| row.get(column))
                    .any(|it| it.contains(char::is_alphabetic))
        };
        (0..width).filter(has_letters).collect()
    }

    /// `None` if that cannot be told.
    pub fn name_columns(&self) -> Option<Vec<usize>> {
        let columns = self.text_columns();
        let Some(header) = self.header.as_ref().filter(|_| columns.len() > 1) else {
            return (columns.len() <= 1).then_some(columns);
        };
        // A comma within a name has moved that row's cells.
        if columns.iter().any(|&column| column >= header.len()) {
            return None;
        }

        let named: Vec<usize> =
            columns.into_iter().filter(|&column| heading(&header[column]).is_some()).collect();
        let has_part = named.iter().any(|&column| heading(&header[column]) == Some(Heading::PartOfName));
        (named.len() == if has_part { 2 } else { 1 }).then_some(named)
    }

    /// The heading and the first few cells.
    pub fn sample(&self, column: usize) -> Vec<String> {
        let cells = self.header.iter().chain(&self.rows).filter_map(|row| row.get(column));
        cells.filter(|cell| !cell.is_empty()).take(3).cloned().collect()
    }

    /// For each row, the cells of these columns as one text.
    pub fn joined(&self, columns: &[usize]) -> Vec<String> {
        let join = |row: &Vec<String>| {
            let cells: Vec<&str> =
                columns.iter().filter_map(|&column| Some(row.get(column)?.as_str())).collect();
            tidied(&cells.join(" "))
        };
        let is_name = |text: &String| !["", "total", "total:"].contains(&likeness(text).as_str());
        self.rows.iter().map(join).filter(is_name).collect()
    }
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
