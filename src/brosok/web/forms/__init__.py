"""A verb's declaration as a form."""

from brosok.web.forms.fields import fields_for
from brosok.web.forms.form import ActionForm, action_form, has_odds

__all__ = ["ActionForm", "action_form", "fields_for", "has_odds"]
