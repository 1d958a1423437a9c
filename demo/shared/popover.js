/** Without this, a menu stays open after a link within the page, and is still open after Back. */
export function closeOnLinks(popover) {
  popover.addEventListener('click', ({ target }) => {
    if (target.closest('a')) popover.togglePopover(false);
  });
}
