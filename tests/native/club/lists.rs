//! Lists of players, as people type them and spreadsheets save them.

use crate::support::spell;
use igisoro::club::{Listing, read_columns, read_list};

fn names(text: &str) -> String {
    match read_list(text) {
        Listing::Names(list) => list.names.join("/"),
        Listing::Columns(columns) => format!("which of {columns:?}"),
        Listing::Refusal(why) => spell(&why),
    }
}

#[test]
fn these_are_all_the_same_list() {
    for text in [
        "Aline Uwase\nJean-Paul N’Dour\nKeza Irène",
        "\u{feff}  Aline\u{a0} Uwase \r\n\r\n\u{200e}Jean-Paul N’Dour\r\nKeza Irène\r\n\r\n",
        "Aline Uwase\rJean-Paul N’Dour\rKeza Irène",
        "1. Aline Uwase\n2) Jean-Paul N’Dour\n3 Keza Irène",
        "- Aline Uwase\n• Jean-Paul N’Dour\n* Keza Irène",
        "Players:\nAline Uwase\nJean-Paul N’Dour\nKeza Irène",
        "\"Name\"\n\"Aline Uwase\"\n\"Jean-Paul N’Dour\"\n\"Keza Irène\"",
        "Aline Uwase,,\nJean-Paul N’Dour,,\nKeza Irène,,\n,,",
        "1\tAline Uwase\t12\n2\tJean-Paul N’Dour\t13\n3\tKeza Irène\t12",
        "No.,Name,Class\n1,Aline Uwase,P5\n2,Jean-Paul N’Dour,P5\n3,Keza Irène,P6\n,Total,3",
        "sep=;\nListe de la classe;;\n;;\nPrénom;NOM;Classe\nAline;Uwase;P5\nJean-Paul;N’Dour;P5\nKeza;Irène;P6",
        "Players,\nFirst name,Surname\nAline,Uwase\nFirst name,Surname\nJean-Paul,N’Dour\nKeza,Irène",
        "School name,Amazina,Note\nEP Kacyiru,Aline Uwase,\"late,\nsays so\"\nEP Kacyiru,Jean-Paul N’Dour,\nEP Remera,Keza Irène,",
        "Player,Name\n1,Aline Uwase\n2,Jean-Paul N’Dour\n3,Keza Irène",
        "Class:,P5\nSurname,Other names\nAline,Uwase\nJean-Paul,N’Dour\nKeza,Irène",
        "Name,Role\nAline Uwase,Student\nJean-Paul N’Dour,Teacher\nKeza Irène,Player",
        "School,EP Kacyiru\nNo,Name\n1,Aline Uwase\n2,Jean-Paul N’Dour\n3,Keza Irène",
        "No,Name,P5\n1,Aline Uwase,\n2,Jean-Paul N’Dour,\nNo,Name,P6\n1,Keza Irène,",
        "No\tName\tSex\n1\tAline Uwase\tF\nJean-Paul N’Dour\nKeza Irène",
        "No,Surname,First name\n1,Aline,Uwase\n2,Jean-Paul,N’Dour\n3,Keza,Irène\n,Total,3",
        "Igisoro cup, December\nNome completo;Idade\nAline Uwase;12,5\nJean-Paul N’Dour;13\nKeza Irène;12",
    ] {
        assert_eq!(names(text), "Aline Uwase/Jean-Paul N’Dour/Keza Irène", "{text:?}");
    }
}

#[test]
fn a_name_keeps_what_only_looks_like_a_lists() {
    assert_eq!(
        names("Aline\nUwase, Aline\n\"Big\" Joe\n50 Cent\n7\n<b>x</b>"),
        "Aline/Uwase, Aline/\"Big\" Joe/50 Cent/7/<b>x</b>"
    );
    assert_eq!(names("\"Uwase, Aline\"\n\"Keza, Irène\""), "Uwase, Aline/Keza, Irène");
    assert_eq!(names("Name\nUwase, Aline\nKeza, Irène"), "Uwase, Aline/Keza, Irène");
    assert_eq!(names("Aline\nGiven\nKeza"), "Aline/Given/Keza");
    assert_eq!(names("Player 1\nPlayer 2"), "Player 1/Player 2");
}

#[test]
fn where_the_names_cannot_be_told_the_organiser_is_asked() {
    let text = "1,Uwase,Aline,P5\n2,Keza,Irène,P6";
    assert_eq!(
        names(text),
        r#"which of [(1, ["Uwase", "Keza"]), (2, ["Aline", "Irène"]), (3, ["P5", "P6"])]"#
    );
    assert_eq!(read_columns(text, &[1, 2]).names, ["Uwase Aline", "Keza Irène"]);

    for text in [
        "Name,Player\nAline,Keza\nJo,Ann",
        "Name,Class\nUwase, Aline,P5\nKeza,P6",
        "No,Name,Class\n1,,P5\n2,,P6",
        "Aline,Student\nKeza,Student\nJo,Teacher",
        "Aline,Teacher\nKeza,Student\nJo,Teacher",
        "Surname,Known as\nUwase,Aline\nKeza,Irène",
    ] {
        assert!(names(text).starts_with("which of"), "{text}");
    }
}

#[test]
fn no_line_is_left_out_in_silence() {
    let notes = |text| match read_list(text) {
        Listing::Names(list) => list.notes.iter().map(spell).collect::<Vec<_>>().join(" "),
        other => panic!("{other:?}"),
    };
    assert_eq!(notes("Aline\nKeza"), "");
    assert!(notes("No,Name,Class\n1,Aline,P5\n2,,P6\n3,,").ends_with("club.form.leftOut(lines=2 P6)"));
    assert_eq!(notes("Aline\nPlayer\nKeza"), "club.form.leftOut(lines=list.last(list=Aline, item=Player))");
    assert_eq!(notes("P5,\nNo.,Name\n1,Aline"), "club.form.first(name=Aline) club.form.leftOut(lines=P5)");
    assert_eq!(
        spell(&read_columns("P5,\nSurname,Known as\nUwase,Aline", &[0]).notes[1]),
        "club.form.leftOut(lines=P5)"
    );
}

#[test]
fn a_file_in_an_older_encoding_or_of_no_text_is_refused_by_its_cause() {
    assert_eq!(names("Ir\u{fffd}ne\nKeza"), "club.refusal.encoding");
    assert_eq!(names("PK\u{3}\u{4}\0\0"), "club.refusal.encoding");
    assert_eq!(names(&"Keza\n".repeat(300_000)), "club.refusal.tooMany(limit=500)");
}
