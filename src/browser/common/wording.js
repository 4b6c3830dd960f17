/** The catalogue's texts for one language. */
export class Wording {
  /** @param {import("./types.js").Language} language */
  constructor(language) {
    this.language = language;
  }

  /** Sets the page's language and direction. */
  apply() {
    document.documentElement.lang = this.language.code;
    document.documentElement.dir = this.language.direction;
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} values For its placeholders.
   */
  text(key, values = {}) {
    return (this.language.texts[key] ?? key).replace(/\{(\w+)\}/g, (placeholder, name) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /**
   * A combination without a name of its own is named after its parts.
   * @param {string} name
   */
  variant(name) {
    const [first, second] = name.split("+").map((part) => this.text(`variant.${part}`));
    return (
      this.language.texts[`variant.${name}`] ??
      (second ? this.text("book.combined", { first, second }) : first)
    );
  }

  /**
   * In the language's own digits.
   * @param {number | string} number
   */
  number(number) {
    return String(number).replace(/\d/g, (digit) => this.language.digits[Number(digit)]);
  }
}

/**
 * Turns Persian, Arabic-Indic and full-width digits into ASCII ones.
 * @param {string} text
 */
export function plainDigits(text) {
  return text.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
