// The layout of every edition in PDF. Each kind of block in blocks.py has one entry in `layouts`.
// Every word comes from the JSON in `sys.inputs`, as a string.
#let book = json(bytes(sys.inputs.book))
#let (page-width, page-height) = json(bytes(sys.inputs.paper)).map(side => side * 1mm)
// What text and pictures are scaled by, so that the pages come out full. pdf.py chooses it.
#let zoom = json(bytes(sys.inputs.zoom))
// A dummy has blanks for its pictures, page numbers and sheets. It is quick to set, and only gets measured.
#let is-dummy = "dummy" in sys.inputs
#let (accent, ink, grey, rule, wash) = (book.colour, "#1e2830", "#545e66", "#d3cfc2", "#f5f1e6").map(rgb)

#set document(title: book.title + " · " + book.subtitle, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt * zoom, fill: ink, lang: book.lang.split("-").first(), hyphenate: false)
#set par(leading: 0.56em, spacing: 0.95em)
#show "'": "’"
#set table(inset: (left: 0pt, right: 1.3em, y: 0.4em))
#set list(marker: text(accent)[•], spacing: 0.75em)
#set page(
  width: page-width, height: page-height, margin: book.margin * 1mm,
  footer: if book.footer and not is-dummy { context if here().page() > 1 {
    set text(8.5pt, grey)
    [#smallcaps(book.title) · #book.subtitle #h(1fr) #text(accent, weight: "bold", counter(page).display())]
  } },
)
#show heading.where(level: 1): it => block(above: 19pt, below: 9pt, sticky: true, text(17pt, accent, it.body))
#show heading.where(level: 2): it => block(above: 12pt, below: 7pt, sticky: true, it.body)
#show heading.where(level: 2): set text(size: 0.92em)

// Each basis has a line style and a label as well as a colour, so it shows in black and white.
#let (green, violet, blue) = ("#2d5433", "#533879", "#174a72").map(rgb)
#let frames = (
  ruling: (colour: rgb("#754900"), fill: rgb("#fdf3dc"), stroke: (left: 2.5pt + rgb("#a86a08"))),
  base-game: (colour: green, fill: rgb("#eef4ea"), stroke: (x: 0.7pt + green)),
  house: (colour: blue, fill: rgb("#eaf3fa"), stroke: 1pt + blue),
  stand-in: (colour: violet, fill: rgb("#f5f1fa"), stroke: (paint: violet, thickness: 0.7pt, dash: "dashed")),
)
#let frame-of(style) = frames.at(style, default: (colour: ink, fill: none, stroke: 1pt + ink))
#let tag(it) = {
  let (colour, filled) = (frame-of(it.style).colour, it.style not in frames and it.style != "published")
  box(
    stroke: (paint: colour, thickness: 0.5pt, dash: if it.style == "stand-in" { "densely-dotted" }),
    fill: if filled { colour }, radius: 1.5pt, inset: (x: 3pt), outset: (y: 2.6pt),
    text(6.8pt, if filled { white } else { colour }, weight: "bold", style: "normal", tracking: 0.5pt, upper(it.text)),
  )
}

#let drawn(picture, width) = {
  let size = (width: width, height: width * picture.height / picture.width)
  if is-dummy { block(..size) } else { image(bytes(picture.svg), format: "svg", alt: picture.alt, ..size) }
}
// The picture without its white margin, at `unit` to the pixel.
#let trimmed(picture, unit) = box(
  width: (picture.width - 2 * picture.margin) * unit, height: (picture.height - 2 * picture.margin) * unit, clip: true,
  place(top + left, dx: -picture.margin * unit, dy: -picture.margin * unit, drawn(picture, picture.width * unit)),
)
#let code = text.with(font: "DejaVu Sans Mono", size: 6.8pt, fill: grey, style: "normal")
#let spans = (
  strong: strong, code: code, quiet: text.with(fill: grey), small: text.with(size: 0.74em, fill: grey),
  refused: text.with(fill: rgb("#a8281e"), weight: "bold"),
)
#let line-of(it) = {
  if type(it) == str { [#it] }
  else if type(it) == array { it.map(line-of).join() }
  else if it.kind == "Span" { spans.at(it.style)(it.text) }
  else if it.kind == "Link" { link(label(it.target), text(accent, it.text)) }
  else if it.kind == "Tag" { tag(it) + h(1.5pt) }
  else { box(baseline: 0.4em, inset: (y: -0.15em), trimmed(it, 1.8em / (it.height - 2 * it.margin))) }
}
#let anchor(id) = if id != "" [#metadata(none)#label(id)]
// Marks how far down its page the text has come.
#let foot = if is-dummy { place[#metadata(none)<foot>] }
#let page-of(target) = if is-dummy { target.len() } else { locate(label(target)).page() }

// Pictures go in as few rows as they can, each shrunk a little if that saves a row.
#let panels(it) = if it.pictures != () { layout(room => {
  let fits(row) = row.map(each => each.width).sum() * 0.56pt <= room.width
  let rows = ()
  for picture in it.pictures {
    if rows != () and fits(rows.last() + (picture,)) { rows.last().push(picture) } else { rows.push((picture,)) }
  }
  let even = it.pictures.chunks(calc.ceil(it.pictures.len() / rows.len()))
  if even.all(fits) { rows = even }
  let fit = calc.min(it.scale * zoom * 1pt, ..rows.map(row => room.width / row.map(each => each.width).sum()))
  block(width: 100%, fill: white, radius: 4pt, inset: (y: 2pt), breakable: rows.len() > 2, stack(spacing: 2pt, ..rows.map(row => block(breakable: false, stack(
    dir: ltr, 1fr, ..row.map(each => (drawn(each, each.width * fit), 1fr)).flatten(),
  ) + foot))))
}) }

// What belongs together stays on one page, unless it is so tall that it might not fit.
#let together(body, ..style) = context {
  let height = measure(block(width: page-width - 2mm * book.margin, ..style, body)).height
  block(width: 100%, breakable: height > 0.62 * page-height, ..style, body + foot)
}
// A row stays on one page too, unless its `words` are very many. Counting is much quicker than measuring.
#let ruled(head, body, words, width, inset: 6.5pt, sticky: false) = block(
  width: 100%, breakable: json.encode(words, pretty: false).len() > 3000,
  sticky: sticky, spacing: 0pt, stroke: (top: 0.4pt + rule), inset: (y: inset),
  grid(columns: (width, 1fr), column-gutter: 4mm, head, body) + foot,
)
#let badge(number) = box(width: 1.3em, height: 0.66em, place(horizon, circle(
  radius: 0.62em, fill: ink, inset: 0pt, align(center + horizon, text(0.85em, white, weight: "bold", str(number))),
)))
#let side-by-side(rows, count, spacing) = grid(
  columns: (1fr,) * count, column-gutter: 8mm,
  ..rows.chunks(calc.max(1, calc.ceil(rows.len() / count))).map(part => stack(spacing: spacing, ..part)),
)

#let columns-of(it, flow) = {
  let shares = if it.shares == () { (1,) * it.columns.len() } else { it.shares }
  grid(columns: shares.map(share => share * 1fr), column-gutter: 6mm, ..it.columns.map(flow))
}
// For blocks that are on one page already. Measuring their columns again would double the work.
#let on-one-page(blocks, flow) = for it in blocks {
  if it.kind == "Columns" and it.columns != () { block(spacing: 1em, columns-of(it, flow)) } else { flow((it,)) }
}

// Each layout takes its block, and the function that lays out the blocks inside it.
#let layouts = (
  Paragraph: (it, _) => par(text(
    ..(plain: (:), lead: (size: 1.06em), note: (size: 0.87em, fill: grey)).at(it.style), line-of(it.text),
  )),
  Framed: (it, _) => {
    let (fill, stroke) = frame-of(it.tag.style)
    let words = if it.tag.style == "ruling" { emph(line-of(it.text)) } else { line-of(it.text) }
    block(width: 100%, inset: (x: 7pt, y: 5.5pt), spacing: 6pt, fill: fill, stroke: stroke)[#tag(it.tag) #h(2pt) #words]
  },
  Heading: (it, _) => heading(level: 2, outlined: false, line-of(it.text)),
  Items: (it, _) => if it.items.len() > 4 { list(..it.items.map(line-of)) } else { together(list(..it.items.map(line-of))) },
  Steps: (it, _) => for (number, item) in it.items.enumerate(start: 1) {
    block(breakable: false, spacing: 0.95em, grid(columns: (1.85em, 1fr), badge(number), line-of(item)))
  },
  Table: (it, _) => {
    set text(0.92em)
    let head = it.headings.map(name => text(accent, weight: "bold", smallcaps(name)))
    block(breakable: it.rows.len() > 12, table(
      columns: (auto,) * (calc.max(1, head.len(), ..it.rows.map(array.len)) - 1) + (1fr,),
      align: horizon,
      stroke: (_, y) => (bottom: if y == 0 and head != () { 0.9pt + accent } else { 0.4pt + rule }),
      ..if head != () { (table.header(..head),) },
      ..it.rows.map(row => row.map(line-of)).join(),
    ))
  },
  Panels: (it, _) => panels(it),
  Plate: (it, _) => align(center, block(trimmed(it.picture, it.scale * 1mm))),
  Box: (it, flow) => if it.style == "example" {
    together(fill: wash, stroke: (top: 1.6pt + accent), inset: 8pt, above: 9pt, below: 10pt, {
      set text(0.9em)
      block(sticky: true, anchor(it.id) + text(7.8pt, accent, weight: "bold", tracking: 0.6pt, upper(it.title)))
      on-one-page(it.blocks, flow)
    })
  } else if it.style == "question" {
    together(above: 20pt, below: 14pt, {
      anchor(it.id) + heading(level: 2, text(12.5pt * zoom, accent, it.title))
      flow(it.blocks)
    })
  } else {
    together(..if it.style == "notice" { (stroke: 1.2pt + ink, radius: 4pt, inset: 10pt, spacing: 12pt) } else { (above: if it.title == "" and it.blocks.any(each => each.kind == "Section") { 19pt } else { 12pt }) }, {
      anchor(it.id)
      if it.title != "" { heading(level: 2, outlined: false, it.title) }
      flow(it.blocks)
    })
  },
  Columns: (it, flow) => if it.columns != () { together(spacing: 1em, columns-of(it, flow)) },
  Rule: (it, flow) => {
    let number = [#text(accent, weight: "bold", it.number)#label(it.id)]
    let head = grid(columns: (23pt, 1fr), row-gutter: 4.5pt, number, strong(it.title), none, code(it.id))
    ruled(head, flow(it.blocks), it.blocks, 43mm)
    if it.example != none { flow((it.example,)) }
  },
  Entries: (it, _) => for (place, entry) in it.entries.enumerate() {
    set text(9.3pt * zoom)
    if place == 0 { v(7pt, weak: true) }
    // No page holds only the first two entries, or only the last.
    ruled(line-of(entry.term), entry.lines.map(line-of).join(linebreak()), entry.lines, it.share * 1%, inset: 4.5pt, sticky: place < it.entries.len() - 1 and place in (0, 1, it.entries.len() - 2))
  },
  Contents: (it, _) => block(breakable: false, above: 20pt, {
    heading(outlined: false, it.title)
    side-by-side(it.links.map(((number, to)) => link(label(to.target), grid(
      columns: (15pt, 1fr, auto),
      text(accent, weight: "bold", number),
      [#to.text #box(width: 1fr, text(rule, repeat(gap: 2pt)[.]))],
      context h(4pt) + str(page-of(to.target)),
    ))), 2, 6.5pt)
  }),
  Index: (it, _) => context {
    set text(9pt * zoom)
    let pages(links) = links.dedup(key: to => page-of(to.target)).map(to => link(label(to.target), text(accent, str(page-of(to.target)))))
    together(side-by-side(it.entries.map(((term, links)) => par(hanging-indent: 1em)[#term #h(3pt) #pages(links).join(", ")]), 3, 5pt))
  },
  Section: (it, flow) => {
    [#heading[#if it.number != "" { text(accent.lighten(30%), it.number) + h(9pt) }#it.title]#label(it.id)]
    flow(it.blocks)
  },
  Sheet: (it, flow) => if is-dummy { anchor(it.id) } else {
    let sheet(size) = block(width: 100%, stroke: 1.6pt + accent, radius: 7pt, inset: 11pt, {
      set text(size)
      set par(leading: 0.46em)
      show regex("[0-9]+–[0-9]+"): box
      set table(inset: (left: 0pt, right: 0.6em, y: 0.5 * size - 1.8pt))
      show heading.where(level: 2): bar => block(
        width: 100%, above: 0.9em, below: 0.15em, fill: accent.lighten(84%), stroke: (left: 3pt + accent), inset: (x: 6pt, y: 0.42em),
        text(1.08 * size, accent, bar.body),
      )
      align(center, heading(it.title))
      on-one-page(it.blocks, flow)
    })
    page(margin: 11mm, footer: none, anchor(it.id) + layout(room => {
      // A binary search, since each measure lays the whole sheet out.
      let (fits, too-large) = (8pt, 13pt)
      for _ in range(4) {
        let size = (fits + too-large) / 2
        let trial = { show image: icon => block(width: icon.width, height: icon.height); sheet(size) }
        if measure(trial, width: room.width).height <= room.height { fits = size } else { too-large = size }
      }
      sheet(fits)
    }))
  },
  PageBreak: (_, _) => if is-dummy { place(bottom, foot) } + pagebreak(weak: true),
)
#let flow(blocks) = for (place, it) in blocks.enumerate() {
  let laid-out = layouts.at(it.kind)(it, flow)
  // A paragraph stays with the list that it leads, and a heading needs more than one line under it.
  let next = blocks.at(place + 1, default: (kind: none)).kind
  let leads = it.kind == "Paragraph" and next != none and (
    next in ("Items", "Steps") or place == 0 and json.encode(it.text, pretty: false).len() < 160
  )
  if leads { block(sticky: true, laid-out) } else { laid-out }
  if it.kind in ("Paragraph", "Items", "Steps", "Table") and not leads { foot }
}

#let titles(size) = align(center, {
  let title(size) = text(size, accent, weight: "bold", tracking: 1.5pt, book.title)
  block(above: 0.45 * size, below: 0.38 * size, layout(room => title(size * calc.clamp(0.95 * room.width / measure(title(size)).width, 0.6, 1))))
  let tagline = text(7.5pt + size / 8, emph(book.cover.tagline))
  // If it takes two lines, they are of about the same length.
  block(below: 12pt, layout(room => {
    let width = measure(tagline).width
    block(width: if width > room.width { calc.min(room.width, 0.62 * width) } else { 100% }, tagline)
  }))
  box(stroke: (y: 0.6pt + accent), inset: (x: 8pt, y: 5pt), text(6pt + size / 17, accent, weight: "bold", tracking: 0.8pt, upper(book.subtitle.replace(" · ", "\n"))))
})
// For each page, the share of its height that is filled.
#if is-dummy { context {
  let (margin, filled) = (book.margin * 1mm, (0,) * counter(page).final().first())
  for (page, y) in query(<foot>).map(mark => mark.location().position()) {
    filled.at(page - 1) = calc.max(filled.at(page - 1), (y - margin) / (page-height - 2 * margin))
  }
  [#metadata(filled)<filled>]
} }
#if book.cover != none {
  let art = if book.cover.art != none { layout(room => drawn(book.cover.art, room.width)) }
  if book.cover.compact and art != none {
    grid(columns: (1fr, 1fr), column-gutter: 5mm, align: horizon, art, titles(30pt))
  } else { art + titles(42pt) }
}
#flow(book.blocks)
