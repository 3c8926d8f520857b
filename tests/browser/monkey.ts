/** A user who does things at random, with real pointer and key events. */
export class Monkey {
  constructor(lab, seed) {
    this.lab = lab;
    this.page = lab.page;
    this.state = seed;
  }

  /** Park and Miller's generator. */
  random() {
    this.state = (this.state * 48271) % 2147483647;
    return this.state / 2147483647;
  }

  pick(options) {
    return options[Math.floor(this.random() * options.length)];
  }

  /** Scrolls one of the controls that can be reached into view, and says what and where it is. */
  findControl() {
    return this.lab.element.evaluate((element, share) => {
      const root = element.shadowRoot.querySelector('dialog[open]') ?? element.shadowRoot;
      // These open a file, save one, fill the screen, or rename the controls that the checks look for.
      const leaves = /^(Open|Download|Save|Present|Copy|Language)/;
      const controls = [...root.querySelectorAll('button, select, input, summary, canvas, logit-plot canvas')].filter(
        (control) =>
          control.checkVisibility() &&
          !control.disabled &&
          !leaves.test(control.ariaLabel ?? control.textContent.trim()),
      );
      // A quarter of all actions go to the plot.
      const plot = share > 0.75 && root.querySelector('logit-plot canvas');
      const control = plot || controls[Math.floor((share / 0.75) * controls.length) % controls.length];
      control.scrollIntoView({ block: 'nearest' });
      if (control.matches('select, [type=text]')) control.focus();
      const { x, y, width, height } = control.getBoundingClientRect();
      return { kind: control.matches('input') ? control.type : control.localName, x, y, width, height };
    }, this.random());
  }

  async act() {
    const { mouse, keyboard } = this.page;
    const { kind, x, y, width, height } = await this.findControl();
    // Sliders stop short of the end, where a run would take minutes.
    const reach = kind === 'range' ? 0.7 : 1;
    const somewhere = () => [x + width * reach * this.random(), y + height * this.random()];
    const roll = this.random();
    if (kind === 'select') await keyboard.press(this.pick(['ArrowDown', 'ArrowDown', 'ArrowUp', 'Home', 'End']));
    else if (kind === 'text') {
      await keyboard.press('ControlOrMeta+a');
      await keyboard.insertText(this.pick(['0', '1', '3', '0,5', '-2', '250', '1e-9', '1e300', 'x', '<b>']));
      await keyboard.press('Enter');
    } else if (kind === 'canvas' && roll < 0.25) {
      await keyboard.press(
        this.pick(['n', 'p', 'ArrowLeft', 'ArrowUp', 'Enter', 'Delete', '1', '-', 'f', 'Control+z', 'Escape']),
      );
    } else if ((kind === 'canvas' || kind === 'range') && roll < 0.65) {
      await mouse.move(...somewhere());
      await mouse.down();
      await mouse.move(...somewhere(), { steps: 2 });
      await mouse.up();
    } else if (kind === 'canvas' || kind === 'range') await mouse.click(...somewhere());
    else await mouse.click(x + width / 2, y + height / 2);
  }
}
