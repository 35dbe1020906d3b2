// The layout of the PDF. Every word comes from the JSON in `sys.inputs`, as a string.
#let book = json(bytes(sys.inputs.book))
#let say = book.words
#let (accent, ink, grey, rule, wash) = (book.colour, "#1e2830", "#545e66", "#d3cfc2", "#f5f1e6").map(rgb)

#set document(title: book.title + " · " + say.edition, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, lang: book.lang.split("-").first(), hyphenate: false)
#set par(leading: 0.56em, spacing: 0.8em)
#show "'": "’"
#set list(marker: text(accent)[•])
#set page(paper: "a4", margin: (x: 19mm, top: 16mm, bottom: 19mm), footer: context if here().page() > 1 {
  set text(8.5pt, grey)
  [#smallcaps(book.title) · #say.edition #h(1fr) #text(accent, weight: "bold", counter(page).display())]
})
#show heading.where(level: 1): it => block(above: 22pt, below: 9pt, sticky: true, text(18pt, accent, it.body))
#show heading.where(level: 2): it => block(above: 13pt, below: 7pt, sticky: true, text(11.5pt, it.body))

#let code(name) = text(font: "DejaVu Sans Mono", size: 6.6pt, fill: grey, style: "normal", name)
#let assigned(setting) = code(setting.name + "=" + setting.value)
#let cite(clause) = link(label(clause.id), text(accent, clause.number))
#let cites(clauses) = [(#clauses.map(cite).join(", "))]
#let part(id, title) = [#heading(title)#label(id)]
#let tag(name, colour, fill: none, dash: none) = box(
  stroke: (paint: colour, thickness: 0.5pt, dash: dash), fill: fill, radius: 1.5pt, inset: (x: 3pt), outset: (y: 2.6pt),
  text(6.8pt, if fill == none { colour } else { white }, weight: "bold", style: "normal", tracking: 0.5pt, upper(name)),
)
#let violet = rgb("#533879")
#let stand-in-tag = if "stand-in" in book.bases { tag(book.bases.at("stand-in"), violet, dash: "densely-dotted") }

// Each basis has a line style and a label as well as a colour, so it shows in black and white.
#let passage(basis, body) = {
  let framed = block.with(width: 100%, inset: (x: 7pt, y: 5.5pt), spacing: 6pt)
  if basis == "ruling" {
    framed(fill: rgb("#fdf3dc"), stroke: (left: 2.5pt + rgb("#a86a08")))[#tag(book.bases.ruling, rgb("#754900")) #h(2pt) #emph(body)]
  } else if basis == "base-game" {
    let green = rgb("#2d5433")
    framed(fill: rgb("#eef4ea"), stroke: (x: 0.7pt + green))[#tag(book.bases.at(basis), green) #h(2pt) #body]
  } else if basis == "house" {
    let blue = rgb("#174a72")
    framed(fill: rgb("#eaf3fa"), stroke: 1pt + blue)[#tag(book.bases.house, blue, fill: blue) #h(2pt) #body]
  } else if basis == "stand-in" {
    framed(fill: rgb("#f5f1fa"), radius: 3pt, stroke: (paint: violet, thickness: 0.7pt, dash: "dashed"))[#stand-in-tag #h(2pt) #body]
  } else { block(spacing: 6pt, body) }
}

#let drawn(picture, width) = image(bytes(picture.svg), format: "svg", alt: picture.alt, width: width)
// Pictures go in as few rows as they can, each shrunk a little if that saves a row.
#let panels(pictures, scale: 0.8pt) = if pictures != () { layout(room => {
  let rows = ()
  for picture in pictures {
    if rows != () and (rows.last() + (picture,)).map(each => each.width).sum() * 0.5pt <= room.width {
      rows.last().push(picture)
    } else { rows.push((picture,)) }
  }
  if rows.len() > 1 and rows.last().len() == 1 and rows.at(-2).len() > 2 {
    let moved = rows.at(-2).pop()
    rows.last().insert(0, moved)
  }
  let fit = calc.min(scale, ..rows.map(row => room.width / row.map(each => each.width).sum()))
  block(width: 100%, fill: white, radius: 4pt, inset: (y: 2pt), stack(spacing: 2pt, ..rows.map(row => stack(
    dir: ltr, 1fr, ..row.map(each => (drawn(each, each.width * fit), 1fr)).flatten(),
  ))))
}) }

// An entry stays on one page, unless it lists so many of a table's own cards that it might not fit.
#let is-long(texts) = texts.map(each => each.text.len()).sum(default: 0) > 2500
#let entry(head, body, width: 43mm, sticky: false, breakable: false) = block(
  width: 100%, breakable: breakable, sticky: sticky, spacing: 0pt, stroke: (top: 0.4pt + rule), inset: (y: 6.5pt),
  grid(columns: (width, 1fr), column-gutter: 4mm, head, body),
)

#let exhibit(shown, pictured: true) = {
  heading(level: 2, outlined: false)[#shown.title #if shown.stand_in { h(3pt) + stand-in-tag }]
  if pictured { panels(shown.pictures) }
  if shown.rows != () {
    set text(0.9em)
    block(breakable: shown.rows.len() > 12, table(
      columns: (auto,) * (shown.headings.len() - 1) + (1fr,),
      inset: (left: 0pt, right: 12pt, y: 3.8pt),
      stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent } else { 0.4pt + rule }),
      table.header(..shown.headings.map(name => text(accent, weight: "bold", smallcaps(name)))),
      ..shown.rows.flatten(),
    ))
  }
}

#let example(shown) = block(
  width: 100%, fill: wash, stroke: (top: 1.6pt + accent), inset: 8pt, above: 2pt, below: 8pt, breakable: is-long(shown.lines),
  {
    set text(9.3pt)
    block(sticky: true, text(7.8pt, accent, weight: "bold", tracking: 0.6pt, upper(shown.title)))
    let pictures = shown.before + shown.after
    panels(pictures, scale: if pictures.len() > 2 { 0.54pt } else { 0.66pt })
    par(justify: true, shown.lines.map(line => {
      if line.refused { text(rgb("#a8281e"), weight: "bold", say.not-allowed + " ") }
      if line.central { strong(line.text) } else { line.text }
      sym.space.nobreak + text(7.3pt)[(#cite(line.clause))]
    }).join(" "))
  },
)

#align(center, {
  if book.cover != none { drawn(book.cover, 100%) }
  let title(size) = text(size, accent, weight: "bold", tracking: 1.5pt, book.title)
  block(above: 20pt, below: 15pt, layout(room => title(42pt * calc.clamp(0.9 * room.width / measure(title(42pt)).width, 0.6, 1))))
  block(below: 13pt, width: 80%, text(13.5pt, emph(book.tagline)))
  box(stroke: (y: 0.6pt + accent), inset: (x: 12pt, y: 5pt), text(8.5pt, accent, weight: "bold", tracking: 0.8pt, upper(say.edition)))
})

#let house = if book.house == "" { () } else { (link(label("house-rules"), book.house),) }
#if house + book.differences + book.departures != () {
  block(width: 100%, stroke: 1.2pt + ink, radius: 4pt, inset: 10pt, above: 16pt, {
    heading(level: 2, outlined: false, say.this-table)
    list(..house, ..book.differences, ..book.departures.map(setting => [
      #setting.question *#setting.answer* (#say.by-default #setting.default_answer) #assigned(setting) #cites(setting.clauses)
    ]))
  })
}

#heading(outlined: false, say.overview)
#for paragraph in book.overview { par(paragraph) }
#text(9.3pt, grey)[#book.credit #say.translation]

#block(breakable: false, above: 22pt, {
  heading(outlined: false, say.contents)
  let parts(..ids) = ids.pos().map(id => (id: id, number: "", title: say.at(id)))
  let rows = (parts(..house.map(_ => "house-rules"), "reading", "components") + book.sections + parts("rulings", "options", "glossary", "aid")).map(each => link(
    label(each.id),
    grid(
      columns: (15pt, 1fr, auto),
      text(accent, weight: "bold", str(each.number)),
      [#each.title #box(width: 1fr, text(rule, repeat(gap: 2pt)[.]))],
      context str(locate(label(each.id)).page()),
    ),
  ))
  grid(columns: (1fr, 1fr), column-gutter: 10mm, ..rows.chunks(calc.ceil(rows.len() / 2)).map(half => stack(spacing: 6.5pt, ..half)))
})

#if house != () {
  pagebreak(weak: true)
  part("house-rules", say.house-rules)
  block(sticky: true, below: 8pt)[#book.house #say.house-lead]
  for note in book.house_rules { entry(breakable: is-long((note,)), [#cite(note.clause) #h(3pt) #strong(note.clause.title)], note.text) }
  for setting in book.departures { entry(width: 100mm, [#setting.question #cites(setting.clauses)], strong(setting.answer)) }
}

#block(breakable: false, above: 22pt, {
  part("reading", say.reading)
  block(below: 10pt, say.how-to-read)
  for basis in book.bases.keys() { passage(basis, say.at("about-" + basis)) }
})

#context if here().page() == 1 { pagebreak(weak: true) }
#part("components", say.components)
#list(..book.components)
#for shown in book.exhibits { exhibit(shown) }

#for section in book.sections {
  part(section.id, [#text(accent.lighten(30%), str(section.number))#h(9pt)#section.title])
  for (number, clause, ..shown) in section.rules {
    entry(
      sticky: shown.example != none, breakable: is-long(clause.passages),
      grid(columns: (23pt, 1fr), row-gutter: 4.5pt, [#text(accent, weight: "bold", number)#label(clause.id)], strong(clause.title), none, code(clause.id)),
      {
        if clause.changed_by != () { block(spacing: 7pt)[#tag(say.changed, ink, fill: ink) #h(2pt) #code(clause.changed_by.join(", "))] }
        for each in clause.passages { passage(each.basis, each.text) }
        if shown.shown_at != none { block(spacing: 6pt, text(9pt, grey)[#say.see-example #cite(shown.shown_at).]) }
      },
    )
    if shown.example != none { example(shown.example) }
  }
  for shown in section.exhibits { exhibit(shown) }
}

#part("rulings", say.rulings)
#block(sticky: true, below: 8pt, say.rulings-lead)
#for note in book.notes {
  set text(9.3pt)
  entry(breakable: is-long((note,)), [#cite(note.clause) #h(3pt) #note.clause.title], [#if note.basis != "ruling" [#stand-in-tag #h(2pt)] #note.text])
}

#part("options", say.options)
#block(sticky: true, below: 8pt, say.options-lead)
#for setting in book.settings {
  set text(9.3pt)
  entry(width: 66mm, [#setting.question #cites(setting.clauses)], {
    [*#setting.answer* #h(2pt) #assigned(setting)]
    for (value, meaning) in setting.others { linebreak() + text(grey)[#meaning #h(2pt) #code(setting.name + "=" + value)] }
    if setting.limits != "" { linebreak() + text(grey, setting.limits) }
    if setting.replaced { passage("house", say.house-option) }
  })
}

#part("glossary", say.glossary)
// The terms stay together, so that no page holds only the last few.
#for (place, (term, meaning)) in book.glossary.enumerate(start: 1) {
  block(spacing: 6pt, breakable: false, sticky: place < book.glossary.len(), text(9.8pt, grid(columns: (43mm, 1fr), column-gutter: 4mm, strong(term), meaning)))
}

// The aid is set as large as fits on its one page.
#let aid(size) = block(width: 100%, stroke: 1.6pt + accent, radius: 7pt, inset: 16pt, {
  set text(size)
  align(center, heading[#book.title · #say.aid])
  v(4pt)
  grid(
    columns: (1.7em, 1fr), inset: (y: 0.62em), stroke: (bottom: (paint: rule, thickness: 0.6pt, dash: "dotted")),
    ..book.aid.enumerate(start: 1).map(((number, line)) => (text(accent, weight: "bold", str(number)), line)).flatten(),
  )
  let tables = book.aid_exhibits.map(shown => exhibit(shown, pictured: false))
  if tables != () { grid(columns: (1fr,) * calc.min(2, tables.len()), gutter: 7mm, ..tables) }
  text(8.5pt, grey)[#say.edition. #say.aid-note #house.join() #book.departures.map(assigned).join(" ")]
})
#pagebreak()
#metadata(none)<aid>
#layout(room => {
  let fits(size) = measure(aid(size), width: room.width).height <= room.height
  aid((13pt, 12pt, 11pt, 10pt, 9pt, 8pt).find(size => size == 8pt or fits(size)))
})
